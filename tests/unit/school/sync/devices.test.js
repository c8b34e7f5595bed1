import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { range } from '../../../../src/core/numbers.ts';
import { changeOf } from '../../../../src/record/change.ts';
import { asSent, salvageChange } from '../../../../src/record/salvage.ts';
import { giveClasses } from '../../../../src/school/routes/accounts.ts';
import { listPictures, replaceCard } from '../../../../src/school/routes/students.ts';
import { onDisk, recordOn } from '../../storage/tabs.js';
import { addAdmin, addDevice, addTeacher } from '../support/people.js';
import { startSchool } from '../support/school.js';
import {
  answersOn,
  enrol,
  everythingOn,
  expectEqualRecords,
  homeDevice,
  newDevice,
  newTab,
  play,
  replaceLine,
  showCard,
  signInAs,
  startPlaying,
  sync,
  teachersDevice,
  unplug,
  useCard,
} from './devices.js';
import { roundChange } from './wire.js';

let school, admin;
let teacherCount = 0;
beforeAll(async () => {
  school = await startSchool();
  admin = await addAdmin(school);
});
afterAll(() => school.stop());

async function newClass(names = ['Zoltan', 'Quenby']) {
  const teacher = await addTeacher(school, admin, `Teacher${++teacherCount}`);
  const laptop = await teachersDevice(school, teacher);
  const ids = await enrol(laptop, '3B', names);
  await sync(laptop);
  return { teacher, laptop, ids, classId: laptop.studentById(ids[0]).classId };
}

async function chromebookOf({ teacher, classId, ids }) {
  const device = await newDevice(school);
  await device.linkDevice((await addDevice(school, teacher, [classId])).link.key);
  const { students } = await teacher.must(listPictures, { studentIds: ids });
  return { device, picturesOf: (id) => students.find(({ studentId }) => studentId === id).pictures };
}

/** The bodies that the device sends from now on. */
function watchPushes(device) {
  const pushed = [];
  replaceLine(device, (address, request, send) => {
    if (address.endsWith('push')) pushed.push(...JSON.parse(request.body).changes);
    return send(address, request);
  });
  return pushed;
}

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
    const {
      teacher,
      laptop,
      ids: [zoltan],
    } = await newClass();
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
    const {
      teacher,
      laptop,
      ids: [zoltan],
    } = await newClass();
    const phone = await homeDevice(school, teacher, zoltan);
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
    const {
      laptop,
      ids: [zoltan],
      classId,
    } = await newClass();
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
    const {
      teacher,
      laptop,
      ids: [zoltan, quenby],
    } = await newClass();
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

describe('trouble', () => {
  test.each([
    ['a captive portal’s page', () => new Response('<h1>Welcome</h1>')],
    ['some other JSON', () => Response.json({ ok: true, refused: [] })],
  ])('%s is no acknowledgement', async (_, reply) => {
    const {
      teacher,
      laptop,
      ids: [zoltan],
    } = await newClass();
    const phone = await homeDevice(school, teacher, zoltan);
    const plugIn = replaceLine(phone, async () => reply());
    await play(phone, zoltan, 2);
    expect(await phone.syncNow()).toBe(false);
    expect(phone.syncState.value).toBe('offline');
    plugIn();
    await sync(phone, laptop);
    expect(await answersOn(laptop, zoltan)).toBe(2);
  });

  test('a refused change holds up no other, is listed, and outlives signing out', async () => {
    const {
      teacher,
      laptop,
      ids: [zoltan, quenby],
    } = await newClass();
    await laptop.commit(() => [
      changeOf('report', zoltan, 'huge', { token: [5, 'x'.repeat(1_000_000)] }),
      changeOf('report', zoltan, 'nul\0', { token: [5, 'x'] }),
    ]);
    await play(laptop, quenby, 2);
    expect(await laptop.sendBeforeLeaving()).toBe(2);
    expect(laptop.refused.value.map(({ objection }) => objection)).toEqual(['too-large', 'unreadable']);
    expect(laptop.syncState.value).toBe('waiting');
    await laptop.signOutTeacher();
    expect((await recordOn(laptop)).keys.map(([, , id]) => id)).toEqual(['huge', 'nul\0', zoltan]);
    await signInAs(laptop, teacher);
    expect([await answersOn(laptop, quenby), laptop.refused.value.length]).toEqual([2, 2]);
  });

  test('a teacher learns of a child’s refused work, which troubles no other child on that device', async () => {
    const {
      teacher,
      laptop,
      ids: [zoltan, quenby],
    } = await newClass();
    const phone = await homeDevice(school, teacher, zoltan);
    await phone.commit(() => [changeOf('voyage', zoltan, 'log', { huge: [5, 'x'.repeat(1_000_000)] })]);
    await phone.signOutStudent(zoltan);
    await sync(phone, await useCard(phone, teacher, quenby), laptop);
    expect(laptop.stuckStudentIds.value).toEqual([zoltan]);
    expect([phone.syncState.value, phone.refused.value.length]).toEqual(['synced', 1]);
  });

  test('a server a release ahead loses nothing to this device', async () => {
    const {
      teacher,
      laptop,
      ids: [zoltan],
    } = await newClass();
    const later = { version: 3, kind: 'pet', owner: zoltan, id: 'cat', body: 'purr' };
    const round = roundChange(zoltan, 'ROUND00001', 1);
    round.body.answers.push({ how: 'sung', operation: 'mul', at: 7, order: 7, pitch: 440 });
    await laptop.commit(() => [later, round, changeOf('student', zoltan, zoltan, { hat: [5, 'red'] })]);
    await sync(laptop);
    const phone = await newDevice(school);
    replaceLine(phone, async (address, request, send) =>
      Response.json({ ...(await (await send(address, request)).json()), weather: 'fine' }),
    );
    await useCard(phone, teacher, zoltan);
    phone.updateStudent(zoltan, { ship: 2 });
    phone.submit([
      changeOf('round', zoltan, round.id, { ...roundChange(zoltan, round.id, 2).body, score: 9 }),
    ]);
    await sync(phone, laptop);
    await expectEqualRecords(phone, await homeDevice(school, teacher, zoltan));
    const { records, rounds } = await recordOn(await teachersDevice(school, teacher));
    expect(records).toContainEqual(salvageChange(later).body);
    expect(records).toContainEqual(
      expect.objectContaining({ hat: [5, 'red'], ship: [expect.any(Number), 2] }),
    );
    expect(rounds[0].answers.map(({ how }) => how)).toEqual(['timeout', 'timeout', 'sung']);
  });

  test('two tabs with no locks push one round whole, and once', async () => {
    const {
      teacher,
      laptop,
      ids: [zoltan],
    } = await newClass();
    const first = await homeDevice(school, teacher, zoltan);
    const second = await newTab(first);
    const answer = startPlaying(first, zoltan);
    for (let turn = 0; turn < 8; turn++) await Promise.all([first.syncNow(), second.syncNow(), answer()]);
    await sync(second, laptop);
    expect(await answersOn(laptop, zoltan)).toBe(8);
  });

  test('with no network it tries less and less often, and at once when the network is back', async () => {
    const {
      teacher,
      ids: [zoltan],
    } = await newClass();
    const phone = await homeDevice(school, teacher, zoltan);
    const page = new EventTarget();
    vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
    vi.stubGlobal('BroadcastChannel', undefined);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    const tries = [];
    replaceLine(phone, () => (tries.push(performance.now()), Promise.reject(new Error())));
    const settle = async () => {
      while (vi.getTimerCount() === 0 || !phone.isUnreachable.value) await new Promise(setImmediate);
      await phone.read(() => new Promise(setImmediate));
    };
    await phone.startSync();
    while (tries.length < 8) await settle().then(() => vi.advanceTimersByTimeAsync(500));
    const gaps = tries.slice(1).map((at, index) => at - tries[index]);
    expect(gaps[0]).toBeLessThan(5000);
    expect(gaps.at(-1)).toBeGreaterThanOrEqual(30_000);
    page.dispatchEvent(new Event('online'));
    while (tries.length < 9) await new Promise(setImmediate);
    await settle();
  });
});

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
    const [zoltan] = taught.ids;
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
    const {
      ids: [zoltan, quenby],
      laptop,
    } = taught;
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
    const {
      teacher,
      laptop,
      ids: [zoltan],
    } = await newClass();
    const phone = await homeDevice(school, teacher, zoltan);
    const { secret } = await teacher.must(replaceCard, { studentId: zoltan });
    await play(phone, zoltan, 2);
    await sync(phone);
    expect(phone.syncState.value).toBe('signed-out');
    await showCard(phone, secret);
    await sync(phone, laptop);
    expect(await answersOn(laptop, zoltan)).toBe(2);
  });

  test('a student who was archived for a while hands in what they did meanwhile', async () => {
    const {
      teacher,
      laptop,
      ids: [zoltan],
    } = await newClass();
    const phone = await homeDevice(school, teacher, zoltan);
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
    const {
      teacher,
      laptop,
      ids: [zoltan],
    } = await newClass(['Xanthe']);
    const lost = await homeDevice(school, teacher, zoltan);
    await teacher.must(replaceCard, { studentId: zoltan });
    const [phone, second] = [
      await homeDevice(school, teacher, zoltan),
      await teachersDevice(school, teacher),
    ];
    await play(phone, zoltan, 2);
    await sync(phone, lost, laptop);
    await laptop.deleteStudents([laptop.studentById(zoltan)]);
    await sync(laptop);
    for (const device of [phone, lost, second]) {
      await play(device, zoltan, 1);
      await sync(device);
      expect(await everythingOn(device)).not.toMatch(/Xanthe|typing/);
    }
    const rows = await school.db.selectFrom('record').select('key').where('feed', '=', zoltan).execute();
    expect(rows).toEqual([{ key: `deletion//${zoltan}` }]);
    expect(await school.db.selectFrom('student').select('id').where('id', '=', zoltan).execute()).toEqual([]);
  });

  test('a student who is brought back has what a device that never heard of the deletion holds', async () => {
    const {
      teacher,
      laptop,
      ids: [zoltan],
    } = await newClass();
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
