import { describe, expect, test } from 'vitest';
import { replaceCard } from '../../../../src/school/routes/students.ts';
import { recordOn } from '../../storage/tabs.js';
import {
  answersOn,
  everythingOn,
  expectEqualRecords,
  homeDevice,
  play,
  showCard,
  sync,
  teachersDevice,
  unplug,
} from './devices.js';
import { chromebookOf, classWithPhone, newClass, school } from './running-school.js';

describe('leaving', () => {
  test.each([true, false])(
    'a teacher leaves no pupil’s data, and no session (network: %s)',
    async (isOnline) => {
      const { laptop, ids } = await newClass();
      await play(laptop, ids[0], 3);
      laptop.chooseStudent(ids[0]);
      laptop.updateDevice({ partners: { [ids[0]]: ids[1] } });
      expect(await laptop.sendBeforeLeaving()).toBe(0);
      const plugIn = isOnline ? () => {} : unplug(laptop);
      await laptop.signOutTeacher();
      expect((await everythingOn(laptop)) + JSON.stringify(localStorage)).not.toMatch(
        new RegExp([...ids, 'Zoltan', '3B"'].join('|')),
      );
      expect([laptop.students.value, laptop.wasCleared.value, laptop.syncState.value]).toEqual([
        [],
        false,
        'signed-out',
      ]);
      plugIn();
      await sync(laptop);
      expect(laptop.client.cookie).toBe('');
    },
  );

  test('a shared device keeps a child’s work until it is acknowledged, and no longer', async () => {
    const taught = await newClass();
    const { zoltan } = taught;
    const { device, picturesOf } = await chromebookOf(taught);
    await (
      await device.signInWithPictures(zoltan, picturesOf(zoltan))
    ).reply.loaded;
    await play(device, zoltan, 3);
    await sync(device);
    const plugIn = unplug(device);
    await play(device, zoltan, 2);
    await device.signOutStudent(zoltan);
    expect(await answersOn(device, zoltan)).toBe(2);
    plugIn();
    await sync(device, taught.laptop);
    expect(await recordOn(device)).toEqual({ keys: [], records: [], rounds: [] });
    expect(device.link.value.accounts).toEqual([]);
    expect(await answersOn(taught.laptop, zoltan)).toBe(5);
  });

  test('pictures tapped with no network are checked later, and wrong ones leave the work waiting', async () => {
    const taught = await newClass();
    const { zoltan, quenby, laptop } = taught;
    const { device, picturesOf } = await chromebookOf(taught);
    const plugIn = unplug(device);
    for (const [id, pictures] of [
      [zoltan, picturesOf(zoltan)],
      [quenby, picturesOf(quenby).toReversed()],
    ]) {
      await device.signInWithPictures(id, pictures);
      await play(device, id, 2);
      await device.signOutStudent(id);
    }
    plugIn();
    await sync(device, laptop);
    expect([await answersOn(laptop, zoltan), await answersOn(laptop, quenby)]).toEqual([2, 0]);
    await device.signInWithPictures(quenby, picturesOf(quenby));
    await sync(device, laptop);
    expect(await answersOn(laptop, quenby)).toBe(2);
  });

  test('work on a replaced card waits for the new one', async () => {
    const { teacher, laptop, zoltan, phone } = await classWithPhone();
    const { secret } = await teacher.must(replaceCard, { studentId: zoltan });
    await play(phone, zoltan, 2);
    await sync(phone);
    expect(phone.syncState.value).toBe('signed-out');
    await showCard(phone, secret);
    await sync(phone, laptop);
    expect(await answersOn(laptop, zoltan)).toBe(2);
  });

  test('a student who was archived for a while hands in what they did meanwhile', async () => {
    const { laptop, zoltan, phone } = await classWithPhone();
    for (const [archived, state] of [
      [true, 'signed-out'],
      [false, 'synced'],
    ]) {
      laptop.updateStudent(zoltan, { archived });
      await play(phone, zoltan, 2);
      await sync(laptop, phone, laptop);
      expect(phone.syncState.value).toBe(state);
    }
    expect(await answersOn(laptop, zoltan)).toBe(4);
  });

  test('deleting a student erases them on the server and on every device, even one that is shut out', async () => {
    const { teacher, laptop, xanthe } = await newClass(['Xanthe']);
    const lost = await homeDevice(school, teacher, xanthe);
    await teacher.must(replaceCard, { studentId: xanthe });
    const [phone, second] = [
      await homeDevice(school, teacher, xanthe),
      await teachersDevice(school, teacher),
    ];
    await play(phone, xanthe, 2);
    await sync(phone, lost, laptop);
    await laptop.deleteStudents([laptop.studentById(xanthe)]);
    await sync(laptop);
    for (const device of [phone, lost, second]) {
      await play(device, xanthe, 1);
      await sync(device);
      expect(await everythingOn(device)).not.toMatch(/Xanthe|typing/);
    }
    const rows = await school.db.selectFrom('record').select('key').where('feed', '=', xanthe).execute();
    expect(rows).toEqual([{ key: `deletion//${xanthe}` }]);
    expect(await school.db.selectFrom('student').select('id').where('id', '=', xanthe).execute()).toEqual([]);
  });

  test('a student who is brought back has what a device that never heard of the deletion holds', async () => {
    const { teacher, laptop, zoltan } = await newClass();
    await play(laptop, zoltan, 3);
    await sync(laptop);
    const second = await teachersDevice(school, teacher);
    const records = laptop.recordsOfStudent(zoltan);
    await laptop.deleteStudents([laptop.studentById(zoltan)]);
    await sync(laptop);
    await laptop.commit(() => [laptop.deletionEdit(zoltan, false), ...records]);
    await sync(laptop, second, laptop);
    await expectEqualRecords(laptop, second);
    expect(await answersOn(await homeDevice(school, teacher, zoltan), zoltan)).toBe(3);
  });
});
