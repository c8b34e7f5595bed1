import { describe, expect, it } from 'vitest';
import { assignmentCode } from '../../../src/classroom/assignments/assignment';
import { sharedOf } from '../../../src/classroom/assignments/assignment-link';
import { cardCode } from '../../../src/classroom/codes/card-code';
import { assignmentsFor } from '../../../src/classroom/assignments/given-assignments';
import { readInvitation } from '../../../src/classroom/invitation';
import { readReport, reportToken } from '../../../src/classroom/reports/report';
import { snapshotOf } from '../../../src/classroom/figures/snapshot';
import { ASSIGNMENT, TODAY } from '../classroom/school';
import { backUp, openDevice, restore, shownAnswers, startRound } from './tabs';

const named = (tab, name) => tab.students.value.find((student) => student.name === name);

async function teacherWith(...names) {
  const tab = await openDevice();
  await tab.enrolStudents(names.map((name) => ({ details: { name, familyName: 'Gil', className: '3B' } })));
  await tab.loadReports();
  return tab;
}

async function open(tab, text, typedName, joinedId) {
  const effect = tab.effectOfCard(readInvitation(text).card);
  tab.openCard(effect, typedName);
  if (joinedId) tab.joinStudent(joinedId, effect.student.id);
  await tab.flush();
  return effect;
}

async function play(tab, id, count) {
  const answer = startRound(tab, id);
  for (let given = 0; given < count; given++) await answer();
}

async function handIn(tab) {
  const [student] = tab.students.value;
  const circumstances = { device: tab.deviceOf(student.id), now: Date.now(), today: TODAY, given: [] };
  return readReport(reportToken(student, await tab.fetchDigest(student), circumstances));
}

async function answersOf(tab, student) {
  return snapshotOf(
    [await tab.fetchDigest(student), ...tab.reportsOf(student).map(({ digest }) => digest)],
    TODAY,
  ).answers;
}

describe('a card', () => {
  it('carries a corrected name, class and setting, which an old card undoes nowhere', async () => {
    const [teacher, home] = [await teacherWith('Anna'), await openDevice()];
    const first = named(teacher, 'Anna');
    const old = [teacher.cardTokenOf(first), cardCode(first)];
    await open(home, old[0]);
    await teacher.enrolStudents([{ id: first.id, details: { name: 'Ana', className: '4A', timeLimit: 6 } }]);
    await open(home, teacher.cardTokenOf(named(teacher, 'Ana')));
    for (const tab of [teacher, home]) {
      for (const card of old) await open(tab, card);
      expect(tab.students.value).toMatchObject([{ name: 'Ana', className: '4A', timeLimit: 6 }]);
    }
    expect((await open(home, old[1])).settings).toBe('giveWay');
  });

  it('as a typed code brings new settings to a device set up by one, and never renames the roster', async () => {
    const [teacher, home] = [await teacherWith('Ana'), await openDevice()];
    await open(home, cardCode(named(teacher, 'Ana')), 'Ace');
    expect((await open(home, cardCode({ ...named(teacher, 'Ana'), timeLimit: 10 }))).settings).toBe(
      'replace',
    );
    expect(home.students.value).toMatchObject([{ name: 'Ace', timeLimit: 10 }]);
    await restore(teacher, await backUp(home));
    expect(teacher.students.value).toMatchObject([{ name: 'Ana' }]);
  });

  it('as a typed code brings the school year, which a code without one leaves alone', async () => {
    const [teacher, home] = [await teacherWith('Ana'), await openDevice()];
    await open(home, cardCode({ ...named(teacher, 'Ana'), schoolYear: 3 }), 'Ace');
    await open(home, cardCode(named(teacher, 'Ana')));
    expect(home.students.value).toMatchObject([{ schoolYear: 3 }]);
  });

  it('joins a pilot that the child had made, until the teacher separates them', async () => {
    const [teacher, home] = [await teacherWith('Ana'), await openDevice()];
    const own = home.addStudent({ name: 'Ace' });
    await play(home, own, 3);
    const { id } = named(teacher, 'Ana');
    await open(home, teacher.cardTokenOf(named(teacher, 'Ana')), undefined, own);
    await play(home, id, 2);
    expect([home.students.value.length, await shownAnswers(home, id)]).toEqual([1, 5]);
    await restore(teacher, await backUp(home));
    expect(await answersOf(teacher, named(teacher, 'Ana'))).toBe(5);
    teacher.joinStudent(own, '');
    expect([
      await answersOf(teacher, named(teacher, 'Ana')),
      await answersOf(teacher, named(teacher, 'Ace')),
    ]).toEqual([2, 3]);
  });
});

describe('reports', () => {
  it('add up over devices, also one on which the child was deleted and brought back', async () => {
    const teacher = await teacherWith('Ana');
    const student = named(teacher, 'Ana');
    const file = async (report) => (await teacher.fileReports([{ report, student }]))[0];
    await play(teacher, student.id, 1);
    const home = await openDevice();
    await open(home, teacher.cardTokenOf(student));
    await play(home, student.id, 2);
    const early = await handIn(home);
    await play(home, student.id, 2);
    expect([await file(await handIn(home)), await file(early), await file(await handIn(home))]).toEqual([
      'taken',
      'older',
      'same',
    ]);
    await restore(teacher, await backUp(home));
    expect(await answersOf(teacher, student)).toBe(5);

    await home.deleteStudents(home.students.value);
    expect((await open(home, teacher.cardTokenOf(student))).bringsBack).toBe(true);
    await play(home, student.id, 3);
    await file(await handIn(home));
    expect(await answersOf(teacher, student)).toBe(8);
  });

  it('name the student under whom a pilot that has since been joined was misfiled', async () => {
    const [teacher, home] = [await teacherWith('Ana', 'Bo'), await openDevice()];
    const own = home.addStudent({ name: 'Annie' });
    await play(home, own, 2);
    await teacher.fileReports([{ report: await handIn(home), student: named(teacher, 'Bo') }]);
    await open(home, teacher.cardTokenOf(named(teacher, 'Ana')), undefined, own);
    expect(teacher.createSharerFinder()(await handIn(home), named(teacher, 'Ana'))).toMatchObject([
      { name: 'Bo' },
    ]);
  });

  it('that were misfiled move together, stay moved after an old backup, and can be removed', async () => {
    const [teacher, home] = [await teacherWith('Ana', 'Bo'), await openDevice()];
    const [ana, bo] = ['Ana', 'Bo'].map((name) => named(teacher, name));
    const totals = () => Promise.all([ana, bo].map((student) => answersOf(teacher, student)));
    const own = home.addStudent({ name: 'B' });
    for (const count of [2, 1]) {
      await play(home, own, count);
      await teacher.fileReports([{ report: await handIn(home), student: ana }]);
    }
    const before = await backUp(teacher);
    await teacher.moveReport(teacher.reportsOf(ana)[0], ana, bo);
    await restore(teacher, before);
    expect([await totals(), teacher.filedUnder().get(own)]).toEqual([[0, 3], bo.id]);
    await teacher.removeReport(teacher.reportsOf(bo)[0]);
    expect(await totals()).toEqual([0, 2]);
  });
});

it('an edited assignment replaces the first on every device, and keeps its count', async () => {
  const [teacher, home] = [await teacherWith('Ana'), await openDevice()];
  await open(home, teacher.cardTokenOf(named(teacher, 'Ana')));
  const [first, edited] = [50, 80].map((goal) => assignmentCode({ ...ASSIGNMENT, goal }));
  const audiences = [`class:${named(teacher, 'Ana').classId}`];
  const [oldLink, newLink] = [first, edited].map((code) => {
    teacher.giveAssignment(audiences, code, teacher.givenAssignments.value);
    return sharedOf(code, teacher.givenAssignments.value);
  });
  for (const link of [oldLink, newLink, oldLink]) home.takeAssignment(named(home, 'Ana'), link);
  for (const tab of [teacher, home])
    expect(
      assignmentsFor(
        named(tab, 'Ana'),
        tab.givenAssignments.value,
        { assignments: { [first]: 20, [edited]: 5 } },
        TODAY,
      ),
    ).toMatchObject([{ code: edited, goal: 80, count: 25 }]);
});
