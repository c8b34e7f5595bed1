import { describe, expect, it } from 'vitest';
import { checkFiguresOf } from '../../../src/classroom/figures/checks';
import { combineFamilies, markOf } from '../../../src/classroom/figures/family-marks';
import { figuresOf } from '../../../src/classroom/figures/insights';
import { speedOf } from '../../../src/classroom/figures/practice';
import { progressByWeek, progressOf } from '../../../src/classroom/figures/progress';
import { snapshotOf } from '../../../src/classroom/figures/snapshot';
import { tonightFor } from '../../../src/classroom/figures/tonight';
import { readReport } from '../../../src/classroom/reports/report';
import { sumOf } from '../arithmetic/rules';
import { familyMark } from './family-mark';
import { digestFrom, reportOf, snapshotFrom, studentOf, TODAY, typedRound } from './school';
import { expressionText } from '../../../src/arithmetic/problem';

const ANA = studentOf(1);
const MONTH = { from: TODAY - 25, to: TODAY, firstWeekday: 1 };
const handedIn = (rounds, device) => readReport(reportOf(ANA, rounds, device)).digest;
const hereAndHandedIn = (rounds) => [snapshotFrom(rounds), snapshotOf([handedIn(rounds)], TODAY)];
const FIVE = ['2 × 3', '2 × 4', '2 × 5', '2 × 6', '2 × 7'];

describe('growth in families', () => {
  it('leaves out the starting point, earlier gains and slips, and students who have not begun', () => {
    const families = {
      'mul-2': familyMark({ [TODAY - 20]: 'secure' }, { wasKnownAtStart: true }),
      'mul-3': familyMark({ [TODAY - 26]: 'secure' }),
      'mul-4': familyMark({ [TODAY - 25]: 'secure', [TODAY - 5]: 'working' }),
      'mul-5': familyMark({ [TODAY - 30]: 'working', [TODAY - 18]: 'secure' }),
    };
    const snapshots = [
      { ...snapshotFrom([typedRound(ANA, { right: FIVE, daysAgo: 30 })]), families },
      snapshotFrom([]),
    ];
    expect(progressOf(snapshots, MONTH)).toMatchObject({
      judged: 1,
      ...{ start: 2, gained: 1, slipped: 0, secure: 3 },
    });
    const lastWeek = { ...MONTH, from: TODAY - 6 };
    expect(progressOf(snapshots, lastWeek)).toMatchObject({ start: 4, gained: 0, slipped: 1, secure: 3 });
    const before = { ...MONTH, to: TODAY - 21 };
    expect(progressOf(snapshots, before)).toMatchObject({ start: 1, gained: 1, slipped: 0, secure: 2 });
    expect(progressByWeek(snapshots, MONTH).map(({ gained }) => gained)).toEqual([1, 2, 1, 1]);
  });
});

describe('a family on two devices', () => {
  const both = (...marks) =>
    combineFamilies(
      marks.map((mark) => ({ 'mul-7': mark })),
      TODAY,
    )['mul-7'];
  const school = familyMark({ 10: 'working', 20: 'secure' });

  it('stays secure when the second only begins it', () =>
    expect(both(school, familyMark({ 30: 'working' }))).toMatchObject({
      standing: 'secure',
      history: school.history,
    }));

  it('slips where either saw it slip, and keeps its first certificate', () =>
    expect(both(school, familyMark({ 30: 'secure', 40: 'working' }))).toMatchObject({
      standing: 'working',
      earnedDay: 20,
    }));

  it('is growth, though the second took it for known at the start', () =>
    expect(both(school, familyMark({ 30: 'secure' }, { wasKnownAtStart: true })).wasKnownAtStart).toBe(
      false,
    ));

  it('is never dated after today', () =>
    expect(both(familyMark({ [TODAY + 400]: 'secure' }))).toMatchObject({
      standing: 'secure',
      earnedDay: TODAY,
    }));
});

it('names the commonest recent mistake in a family, here and in a report', () => {
  const round = typedRound(ANA, { missed: ['7 × 8', '7 × 6', '7 × 9', '7 × 12', '7 × 7', '7 × 4'] });
  [49, 13, 56, 1, 42, 11].forEach((given, place) => (round.answers[place].given = given));
  for (const snapshot of hereAndHandedIn([round])) {
    const mark = markOf(snapshot, 'mul-7');
    expect(mark).toMatchObject({
      asked: 6,
      misses: 6,
      mistake: { kind: 'neighbour', sum: sumOf('7 × 7'), given: 42, count: 3 },
    });
    expect(mark.needed).toContainEqual(sumOf('7 × 8'));
  }
});

it('offers no slip in a secure family for tonight', () => {
  const snapshot = snapshotFrom([typedRound(ANA, { right: ['6 × 6'], missed: ['7 × 7'] })]);
  const secure = familyMark({ [TODAY]: 'secure' });
  const families = { ...snapshot.families, 'mul-7': secure, 'mul-squares': secure };
  const isOffered = (one) =>
    [0, 1, 2].some((day) => expressionText(tonightFor(one, { ...ANA, schoolYear: 5 }, day).fact) === '7 × 7');
  expect([snapshot, { families }].map(isOffered)).toEqual([true, false]);
});

describe('speed', () => {
  const week = (daysAgo, thinkMs, device) => typedRound(ANA, { right: FIVE, daysAgo, thinkMs, device });

  it('runs from the first week of all to the latest, here and in a report', () => {
    for (const snapshot of hereAndHandedIn([week(60, 5000), week(14, 3000), week(0, 2000)]))
      expect(progressOf([snapshot], MONTH).speed).toEqual({ students: 1, first: 5, latest: 2 });
  });

  it('shows no change from one week, or from a handful of answers', () => {
    const few = typedRound(ANA, { right: ['7 × 8'], daysAgo: 14 });
    expect(progressOf([snapshotFrom([few, week(0, 2000)])], MONTH).speed).toBeNull();
  });

  it('adds up over devices, and counts a long wait as 20 s', () => {
    const home = handedIn([week(0, 2000, 'H')], 'H');
    expect(speedOf(snapshotOf([home, home, digestFrom([week(0, 600_000, 'S')])], TODAY), TODAY, TODAY)).toBe(
      11,
    );
  });
});

describe('checks', () => {
  const check = (daysAgo, mode, score, missed = []) =>
    typedRound(ANA, { right: ['2 × 2'], missed, activity: 'check', daysAgo, mode, score });
  const rounds = [check(14, '6', 20, ['6 × 8']), check(7, '12', 24, ['8 × 7']), check(0, 'untimed', 25)];

  it('keep an untimed one out of every mean, here and in a report', () => {
    for (const snapshot of hereAndHandedIn(rounds)) {
      expect(figuresOf(snapshot, TODAY, TODAY - 4).check).toBe(24);
      expect(checkFiguresOf([snapshot], MONTH)).toMatchObject({
        weeks: [{ mean: 20 }, { mean: 24 }, { mean: null, untimed: 1, fullMarks: 0 }],
        ...{ sat: 1, mean: 24, fullMarks: 0, untimed: 1, extra: 1, change: { first: 20, latest: 24 } },
        missed: [{ fact: sumOf('7 × 8'), students: 1 }],
      });
    }
  });

  it('fall in the school’s own weeks', () => {
    const sundayAndMonday = snapshotFrom([check(5, '6', 10), check(4, '6', 20)]);
    const means = (firstWeekday) =>
      checkFiguresOf([sundayAndMonday], { ...MONTH, firstWeekday }).weeks.map(({ mean }) => mean);
    expect([means(1), means(7)]).toEqual([[10, 20], [15]]);
  });
});
