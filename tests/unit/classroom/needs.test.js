import { describe, expect, it } from 'vitest';
import { questionText } from '../../../src/arithmetic/problem';
import { currentFamilies } from '../../../src/classroom/figures/grid';
import { helpGroupsOf } from '../../../src/classroom/figures/help-groups';
import { weakFacts } from '../../../src/classroom/figures/insights';
import { concernsOf, isReadyToMoveOn, needsIn, urgencyOf } from '../../../src/classroom/figures/needs';
import {
  familyToPractise,
  mostNeeded,
  questionsIn,
  warmUpFacts,
  weakestIn,
} from '../../../src/classroom/figures/worksheet';
import { seededRandom } from '../../../src/core/random';
import { FAMILIES, familiesIn } from '../../../src/learning/families';
import { snapshotFrom, studentOf, tablesPractice, TODAY } from './school';

function rowOf(isMissed, profile = {}, { assignments = [], today = TODAY } = {}) {
  const student = studentOf(1, profile);
  const snapshot = snapshotFrom(isMissed ? tablesPractice(student, isMissed) : []);
  return { student, snapshot, concerns: concernsOf(snapshot, student, assignments, today) };
}
const inTables =
  (...tables) =>
  (left, right) =>
    tables.includes(left) && right > 2 && right !== 10;
const idsOf = (families) => families.map(({ id }) => id).sort();
const neededIds = ({ concerns }) => idsOf(needsIn(concerns).map(({ family }) => family));
const kindsOf = ({ concerns }) => concerns.map(({ kind }) => kind);

const SIX_AND_EIGHT = rowOf(inTables(6, 8));
const SEVEN = rowOf(inTables(7));

describe('who needs help', () => {
  it('names the families that a child keeps missing, and the mistake', () => {
    expect(neededIds(SIX_AND_EIGHT)).toEqual(['mul-6', 'mul-8']);
    expect(needsIn(SIX_AND_EIGHT.concerns)[0]).toMatchObject({
      mistake: { kind: 'neighbour' },
      isSlow: false,
    });
  });

  it.each([null, 3, 5])('leaves out a child who always misses one fact, in school year %s', (schoolYear) => {
    expect(rowOf((left, right) => left * right === 56, { schoolYear }).concerns).toEqual([]);
  });

  it('does not hold a table against a child who is too young for it, unless they were kept to it', () => {
    expect(neededIds(rowOf(inTables(7), { schoolYear: 1 }))).toEqual([]);
    expect(neededIds(rowOf(inTables(7), { schoolYear: 1, families: ['mul-7'] }))).toEqual(['mul-7']);
  });

  it('flags a child who never started, or is away or late, after one who is stuck', () => {
    const late = { assignments: [{ count: 3, goal: 50, dueDay: TODAY }], today: TODAY + 8 };
    const [never, away] = [rowOf(), rowOf(() => false, {}, late)];
    expect([kindsOf(never), kindsOf(away)]).toEqual([['notStarted'], ['late', 'away']]);
    expect(urgencyOf(SEVEN.concerns)).toBeGreaterThan(urgencyOf(away.concerns));
  });

  it('names the weak tables behind a low check, though missions have hardly asked them', () => {
    const mark = { ...SEVEN.snapshot.families['mul-7'], share: 0.55, asked: 0, misses: 0 };
    const after = (score) => {
      const checks = [{ day: TODAY - 7, score, timing: 'timed', missed: null }];
      const snapshot = { ...SEVEN.snapshot, families: { 'mul-7': mark }, checks };
      return { concerns: concernsOf(snapshot, studentOf(1, { schoolYear: 3 }), [], TODAY) };
    };
    expect([neededIds(after(7)), neededIds(after(20))]).toEqual([['mul-7'], []]);
    expect(urgencyOf(after(7).concerns)).toBeCloseTo(1.17);
  });

  it('names a family that is hardly begun before an earlier year’s that is most of the way there', () => {
    const mark = { ...SEVEN.snapshot.families['mul-7'], asked: 40, misses: 12 };
    const families = { 'mul-3': { ...mark, share: 0.6 }, 'mul-7': { ...mark, share: 0.25 } };
    const concerns = concernsOf({ ...SEVEN.snapshot, families }, studentOf(1, { schoolYear: 3 }), [], TODAY);
    expect(needsIn(concerns).map(({ family }) => family.id)).toEqual(['mul-7', 'mul-3']);
  });

  it('counts earlier years’ families out of the same total once a child is in a group', () => {
    const log = Array.from({ length: 20 }, (_, ago) => ({ day: TODAY - 19 + ago, timed: 0, timedMs: 0 }));
    const stuck = { ...rowOf(() => true).snapshot, log };
    const [free, kept] = [[], ['mul-4']].map((families) =>
      concernsOf(stuck, studentOf(1, { schoolYear: 3, families }), [], TODAY).find(
        ({ kind }) => kind === 'behind',
      ),
    );
    expect(free.due).toBe(FAMILIES.filter(({ fromAge }) => fromAge < 8).length);
    expect(kept).toMatchObject({ secure: free.secure, due: free.due });
  });

  it('gives a child who is behind the families to check, the weakest first and rules last', () => {
    const log = Array.from({ length: 20 }, (_, ago) => ({ day: TODAY - 19 + ago, timed: 0, timedMs: 0 }));
    const mark = { ...SEVEN.snapshot.families['mul-7'], asked: 0, misses: 0 };
    const early = FAMILIES.filter(({ fromAge }) => fromAge < 8);
    const families = Object.fromEntries(early.map(({ id }) => [id, { ...mark, share: 0.8 }]));
    Object.assign(families, { 'mul-5': { ...mark, share: 0.4 }, 'mul-1': { ...mark, share: 0.1 } });
    const snapshot = { ...SEVEN.snapshot, families, log };
    const { gaps } = concernsOf(snapshot, studentOf(1, { schoolYear: 3 }), [], TODAY).find(
      ({ kind }) => kind === 'behind',
    );
    expect([gaps[0].id, gaps.at(-1).isTrivial, gaps.length]).toEqual(['mul-5', true, early.length]);
  });

  it('lists an earlier year’s facts to work on before a later year’s', () => {
    const weak = weakFacts(rowOf(inTables(3, 7)).snapshot).map(questionText);
    expect(weak.indexOf('3 × 4')).toBeGreaterThanOrEqual(0);
    expect(weak.indexOf('3 × 4')).toBeLessThan(weak.indexOf('7 × 7'));
  });

  it('says who has secured all that they are kept to', () => {
    const kept = [[], ['mul-2'], ['mul-2', 'mul-7']];
    expect(kept.map((families) => isReadyToMoveOn(SEVEN.snapshot, { families }))).toEqual([
      false,
      true,
      false,
    ]);
  });

  it('suggests one group for those who lack the same families', () => {
    const [first, second] = [SIX_AND_EIGHT, { ...SIX_AND_EIGHT }];
    const groups = helpGroupsOf([SEVEN, first, rowOf(), second]);
    expect(groups.map(({ families, members }) => [idsOf(families), members.length])).toEqual([
      [['mul-6', 'mul-8'], 2],
      [['mul-7'], 1],
    ]);
  });

  it('does not group a child who lacks an earlier year’s table with those on a later one', () => {
    const groups = helpGroupsOf([SEVEN, { ...SEVEN }, rowOf(inTables(3, 7))]);
    expect(groups.map(({ families, members }) => [idsOf(families), members.length])).toEqual([
      [['mul-7'], 2],
      [['mul-3'], 1],
    ]);
  });

  it('gives the grid a column for what a class is kept to, and every table once it is well into them', () => {
    const ids = idsOf(currentFamilies([SEVEN, rowOf(undefined, { families: ['add-bonds1000'] })]));
    expect(ids).toEqual(
      expect.arrayContaining([
        'add-bonds1000',
        ...[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((table) => `mul-${table}`),
      ]),
    );
  });
});

describe('a sheet', () => {
  it.each(FAMILIES)('of $id keeps to it, and repeats nothing while a fact is left', (family) => {
    const members = family.members.map(questionText);
    const asked = questionsIn([family], [], 48, seededRandom(1)).map(questionText);
    const needed = mostNeeded([family], [SEVEN.snapshot]).map(questionText);
    expect([...asked, ...needed].filter((text) => !members.includes(text))).toEqual([]);
    expect([asked.length, new Set(asked).size]).toEqual([48, Math.min(48, members.length)]);
    // A worksheet shows one fact, and guides two more.
    expect(needed.length).toBeGreaterThanOrEqual(3);
  });

  it('warms up on facts that the children do not keep missing', () => {
    const { snapshot } = rowOf((left, right) => [left, right].includes(7) && left * right <= 35);
    const warmUp = warmUpFacts(familiesIn(['mul-7']), [snapshot], []).slice(0, 4);
    expect(warmUp.filter(({ left, right }) => left * right <= 35)).toEqual([]);
  });

  it('is about what a child is stuck on, starting with a fact that they miss', () => {
    const family = familyToPractise(SEVEN);
    const [{ left, right }] = mostNeeded([family], [SEVEN.snapshot]);
    expect([family.id, inTables(7)(left, right) || inTables(7)(right, left)]).toEqual(['mul-7', true]);
  });

  it('that has no room for a whole class lists those who are weakest in its families', () => {
    const able = rowOf(() => false);
    const [listed] = weakestIn(familiesIn(['mul-7']), [able, SEVEN, able], 1);
    expect(listed).toBe(SEVEN);
  });

  it('works an example that needs the family’s method', () => {
    const [{ left }] = mostNeeded(familiesIn(['add-bonds100']), []);
    expect(left).toBeLessThan(90);
  });

  it('for a child who has not played follows their families, or else their operations', () => {
    expect(familyToPractise(rowOf(undefined, { families: ['div-4'] }))).toBe(familiesIn(['div-4'])[0]);
    expect(familyToPractise(rowOf(undefined, { operations: ['sub'] })).operation).toBe('sub');
  });
});
