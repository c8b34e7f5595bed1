import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/core/numbers.ts';
import { changeOf } from '../../../../src/record/change.ts';
import { asSent } from '../../../../src/record/salvage.ts';
import { giveClasses } from '../../../../src/school/routes/accounts.ts';
import { onDisk, recordOn } from '../../storage/tabs.js';
import { addTeacher } from '../support/people.js';
import {
  answersOn,
  enrol,
  everythingOn,
  expectEqualRecords,
  homeDevice,
  newDevice,
  play,
  replaceLine,
  signInAs,
  startPlaying,
  sync,
  teachersDevice,
  useCard,
} from './devices.js';
import { admin, classWithPhone, newClass, school, watchPushes } from './running-school.js';
import { roundChange } from './wire.js';

describe('what a device holds', () => {
  test('a teacher’s whole local school comes along, with release 1’s rounds and what is unknown', async () => {
    const teacher = await addTeacher(school, admin, 'Local');
    const laptop = await newDevice(school);
    const [ada, ben] = await enrol(laptop, '4A', ['Ada', 'Ben']);
    await play(laptop, ada, 3);
    await onDisk((database) =>
      database.put('rounds', roundChange(ben, 'RELEASE1000000').body, [ben, 'RELEASE1000000']),
    );
    const later = { version: 3, kind: 'round', owner: ada, id: 'X', body: [1, 2] };
    await laptop.commit(() => [
      changeOf('report', ada, 'S/D/1/1', { token: [5, 'text'] }),
      changeOf('voyage', ada, 'log', { 'won/twos': [5, true] }),
      changeOf('assignment', '', '*/CODE', { audience: [5, '*'] }),
      changeOf('student', ada, ada, { hat: [5, { colour: 'red' }] }),
      changeOf('timetable', '', 'monday', { first: [5, 'maths'] }),
      later,
    ]);
    await signInAs(laptop, teacher);
    const second = await teachersDevice(school, teacher);

    expect((await recordOn(second)).keys).toEqual((await recordOn(laptop)).keys);
    expect((await recordOn(second)).records).toEqual((await recordOn(laptop)).records);
    expect([await answersOn(second, ada), await answersOn(second, ben)]).toEqual([3, 1]);
    expect((await second.read((all) => second.readRecords(all, 'newer'))).map(asSent)).toEqual([later]);
    expect([laptop.syncState.value, second.syncState.value]).toEqual(['synced', 'synced']);
  });

  test('a child’s earlier progress comes along, also from a pilot that they joined to their card', async () => {
    const { teacher, laptop, zoltan } = await newClass();
    const phone = await newDevice(school);
    const pilot = phone.addStudent({ name: 'Z' });
    await play(phone, pilot, 2);
    phone.submit([changeOf('student', zoltan, zoltan, {})]);
    phone.joinStudent(pilot, zoltan);
    await play(phone, zoltan, 3);
    await sync(await useCard(phone, teacher, zoltan), laptop);
    expect([await answersOn(phone, zoltan), await answersOn(laptop, zoltan)]).toEqual([5, 5]);
    expect(phone.syncState.value).toBe('synced');
  });

  test('only new answers are pushed, and nothing that was pulled', async () => {
    const { laptop, zoltan, phone } = await classWithPhone();
    const [fromPhone, fromLaptop] = [phone, laptop].map(watchPushes);
    const answer = startPlaying(phone, zoltan);
    for (const count of [5, 1, 2]) await answer(count).then(() => sync(phone, laptop));
    await sync(phone, laptop);
    expect(fromPhone.map(({ body }) => body.answers.length)).toEqual([5, 1, 2]);
    expect(fromLaptop).toEqual([]);
    expect((await recordOn(laptop)).rounds).toEqual((await recordOn(phone)).rounds);
  });

  test('a long first pull is paged, shows progress, and carries on where it was cut off', async () => {
    const { teacher, laptop, ids } = await newClass(range(1, 6).map((number) => `Pupil ${number}`));
    await laptop.commit(() =>
      ids.flatMap((id) => range(1, 5).map((number) => roundChange(id, `ROUND0000${number}`, 500))),
    );
    await sync(laptop);
    const second = await newDevice(school);
    const progress = [];
    second.syncProgress.subscribe((share) => share !== undefined && progress.push(share));
    let pulls = 0;
    replaceLine(second, (address, request, send) =>
      address.endsWith('pull') && ++pulls === 3 ? Promise.reject(new Error()) : send(address, request),
    );
    await signInAs(second, teacher);
    expect(progress.length).toBeGreaterThan(1);
    expect(progress).toEqual(progress.toSorted());
    await expectEqualRecords(laptop, second);
  });

  test('older records arrive when a teacher is given a class, and go when it is taken away', async () => {
    const { laptop, zoltan, classId } = await newClass();
    await play(laptop, zoltan, 2);
    await sync(laptop);
    const other = await newClass(['Olga']);
    for (const isGiven of [true, false, true]) {
      await admin.must(giveClasses, {
        teacherId: other.teacher.id,
        classIds: [other.classId, ...(isGiven ? [classId] : [])],
      });
      await sync(other.laptop);
      expect(await answersOn(other.laptop, zoltan)).toBe(isGiven ? 2 : 0);
      expect(other.laptop.students.value).toHaveLength(isGiven ? 3 : 1);
    }
  });

  test('a join brings a child the other pilot’s rounds, and parting takes them away', async () => {
    const { teacher, laptop, zoltan, quenby } = await newClass();
    await play(laptop, quenby, 4);
    await sync(laptop);
    const phone = await homeDevice(school, teacher, zoltan);
    for (const [leader, answers] of [
      [zoltan, 4],
      ['', 0],
    ]) {
      laptop.joinStudent(quenby, leader);
      await sync(laptop, phone);
      expect(await answersOn(phone, zoltan)).toBe(answers);
    }
    expect(await everythingOn(phone)).not.toContain('Quenby');
  });
});
