import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIFFICULTIES, OPERATIONS } from '../../../src/arithmetic/modes';
import { FIRST_WEEKDAYS } from '../../../src/core/days';
import * as assignments from '../../../src/classroom/assignments/assignment';
import { cardToken } from '../../../src/classroom/codes/card';
import { cardCode } from '../../../src/classroom/codes/card-code';
import { NO_WORK } from '../../../src/classroom/assignments/dated-work';
import { readInvitation } from '../../../src/classroom/invitation';
import {
  assignmentsFor,
  classAudience,
  NO_CLASS,
} from '../../../src/classroom/assignments/given-assignments';
import { playAddress } from '../../../src/classroom/assignments/play-address';
import { firstWeekdayOfCode, spacedCode, withCheck } from '../../../src/classroom/codes/short-code';
import { FAMILIES } from '../../../src/learning/families';
import { ID_ALPHABET } from '../../../src/record/ids';
import { ALIEN_SPEEDS, AVATAR_COUNT, PACES, TIME_LIMITS } from '../../../src/record/options';
import { ASSIGNMENT, FRIDAY, reasonOf, studentOf, TODAY } from './school';
import { SCHOOL_YEARS } from '../../../src/record/school-year';

const { assignmentCode, assignmentOf } = assignments;
const oneOf = (options) => fc.constantFrom(...options);
const operations = fc.subarray([...OPERATIONS], { minLength: 1 });
const CODE = assignmentCode(ASSIGNMENT);
const ANA = studentOf(1, { name: 'Ana', familyName: 'Núñez', className: '3B', avatar: 7, timeLimit: null });
const CARD = cardToken(ANA, () => ({}));

describe('a short code', () => {
  it('holds any assignment in 16 characters', () => {
    const anyAssignment = fc.record({
      ...{ game: oneOf(assignments.GAMES), source: oneOf(assignments.FACT_SOURCES), operations },
      ...{
        tables: fc.subarray(assignments.TABLES),
        difficulty: oneOf(DIFFICULTIES),
        speed: oneOf(ALIEN_SPEEDS),
      },
      ...{
        level: oneOf(assignments.LEVELS),
        pace: oneOf(PACES),
        calm: fc.boolean(),
        recall: fc.boolean(),
        missing: fc.boolean(),
      },
      goal: fc.integer({ min: 1, max: assignments.LARGEST_GOAL }),
      dueDay: fc.option(fc.integer({ min: assignments.FIRST_DUE_DAY, max: assignments.LAST_DUE_DAY })),
      serial: fc.nat(assignments.SERIAL_COUNT - 1),
    });
    fc.assert(
      fc.property(anyAssignment, (assignment) => {
        const code = assignmentCode(assignment);
        expect(code).toHaveLength(16);
        expect(assignmentOf(readInvitation(code).assignment)).toEqual(assignment);
      }),
    );
  });

  it('holds up to three families, once or in weeks that start on any day', () => {
    const ids = fc.subarray(
      FAMILIES.map(({ id }) => id),
      { minLength: 1, maxLength: 3 },
    );
    fc.assert(
      fc.property(
        ids,
        oneOf([undefined, ...FIRST_WEEKDAYS]),
        oneOf(ALIEN_SPEEDS),
        fc.boolean(),
        (families, weekday, speed, recall) => {
          const startDay = assignments.FIRST_START_DAY + 7 * 300 + weekday - 1;
          const schedule = weekday ? { isWeekly: true, startDay, dueDay: startDay + 20 } : { dueDay: TODAY };
          const chosen = {
            source: 'families',
            families,
            speed,
            recall,
            goal: 1000,
            serial: 511,
            ...schedule,
          };
          const code = assignmentCode({ ...ASSIGNMENT, ...chosen });
          expect([code.length, firstWeekdayOfCode(code)]).toEqual([16, weekday]);
          expect(assignmentOf(readInvitation(code).assignment)).toMatchObject(chosen);
          expect(playAddress(code)).toContain(`/play/invaders?families=${families}&speed=${speed}`);
        },
      ),
    );
  });

  it('calls a family that it does not know the work of a newer version', () => {
    const code = assignmentCode({ ...ASSIGNMENT, source: 'families', families: ['add-doubles'] });
    expect(reasonOf(() => assignmentOf(withCheck(`E7Z${code.slice(3, -2)}`)))).toBe('newer');
  });

  it('holds any student’s id, avatar and settings', () => {
    const settings = fc.record({
      timeLimit: oneOf(TIME_LIMITS),
      fixedPace: oneOf([null, ...PACES]),
      alwaysCalm: fc.boolean(),
      operations,
      support: fc.boolean(),
      schoolYear: oneOf([undefined, ...SCHOOL_YEARS]),
      families: fc.oneof(fc.constant([]), fc.subarray(FAMILIES.map(({ id }) => id).sort())),
    });
    fc.assert(
      fc.property(fc.nat(), fc.nat(AVATAR_COUNT - 1), settings, (seed, avatar, settings) => {
        const student = studentOf(seed, { avatar, ...settings, schoolYear: settings.schoolYear ?? null });
        expect(cardCode(student)).toHaveLength(settings.support || settings.families.length > 0 ? 28 : 16);
        expect(readInvitation(cardCode(student))).toEqual({ card: { id: student.id, avatar, settings } });
      }),
    );
  });

  it('and a card’s link both have room for every family, and for support', () => {
    const settings = { families: FAMILIES.map(({ id }) => id).sort(), support: true };
    const student = studentOf(2, settings);
    expect(readInvitation(cardCode(student)).card.settings).toMatchObject(settings);
    const { edits } = readInvitation(cardToken(student, () => ({}))).card;
    expect({ families: edits.families[1], support: edits.support[1] }).toEqual(settings);
    expect(reasonOf(() => readInvitation(cardCode(student).slice(0, 24)))).toBe('longCardLength');
  });

  it('forgives case, spaces, dashes and letters that look like digits', () => {
    const code = withCheck('C1010101010007');
    const typed = ` ${spacedCode(code).toLowerCase().replace('1', 'l').replace('1', 'I').replace('0', 'o').replace('-', ' – ')} `;
    expect(readInvitation(typed).card.id).toBe('1010101010');
  });

  it('catches every wrong character and every swap of neighbours', () => {
    for (const code of [CODE, cardCode(ANA), cardCode({ ...ANA, schoolYear: 3 })]) {
      const slips = [...code].flatMap((character, at) => [
        ...[...ID_ALPHABET].map((other) => code.slice(0, at) + other + code.slice(at + 1)),
        code.slice(0, at) + code.charAt(at + 1) + character + code.slice(at + 2),
      ]);
      const reasons = slips
        .filter((slip) => slip !== code)
        .map((slip) => reasonOf(() => readInvitation(slip)));
      expect(new Set(reasons)).toEqual(new Set(['mistyped']));
    }
  });

  it.each([
    ['codeLength', CODE.slice(0, -1)],
    ['newer', withCheck('Z0123456789ABCDE')],
    ['notCode', 'https://example.org/maths'],
    ['truncated', CARD.slice(0, -12)],
    ['altered', CARD.replace('.2.C', '.2.D')],
    ['newer', CARD.replace('.2.', '.3.')],
  ])('is refused as %s', (reason, text) => expect(reasonOf(() => readInvitation(text))).toBe(reason));

  it('gives something playable or a reason, even where nonsense passes the check', () => {
    const body = fc.string({ unit: oneOf(ID_ALPHABET), minLength: 13, maxLength: 13 });
    const nonsense = fc.tuple(oneOf('ABCD07'), body).map((parts) => withCheck(parts.join('')));
    fc.assert(
      fc.property(fc.oneof(nonsense, fc.string({ unit: 'binary' })), (text) => {
        reasonOf(() => {
          const { card, assignment } = readInvitation(text);
          if (card) expect(cardCode({ ...card, ...card.settings })).toBe(text);
          else
            expect(playAddress(assignment)).toMatch(
              /^\/(mission|check|play\/(invaders|defender)\?(\w+=(?!undefined)[\w,]+&?)+)$/,
            );
        });
      }),
      { numRuns: 1000 },
    );
  });
});

describe('an assignment', () => {
  it.each([
    [{}, 'invaders?ops=mul&tables=6,7,8&speed=slow&calm=1'],
    [{ source: 'tricky', calm: false, recall: true }, 'invaders?tricky=1&ops=mul&speed=slow&recall=1'],
    [{ source: 'difficulty', calm: false }, 'invaders?op=mul&difficulty=easy&speed=slow'],
    [{ game: 'defender' }, 'defender?tables=6,7,8&pace=steady'],
    [{ game: 'defender', tables: [], level: 3 }, 'defender?level=3&pace=steady'],
  ])('opens its game with its settings: %j', (changes, address) => {
    const code = assignmentCode({ ...ASSIGNMENT, ...changes });
    expect(playAddress(code)).toBe(`/play/${address}&assignment=${code}`);
  });

  const given = (audience, code = CODE, withdrawn = false) => ({
    audience,
    code,
    withdrawn,
    earlierCodes: [],
    edits: {},
    givenAt: FRIDAY,
  });

  it('reaches a student once, by id or by class', () => {
    const count = (...all) => assignmentsFor(ANA, all, NO_WORK, TODAY).length;
    expect(
      [ANA.id, classAudience(ANA.classId), NO_CLASS, classAudience('3A')].map((to) => count(given(to))),
    ).toEqual([1, 1, 0, 0]);
    expect(count(given(ANA.id), given(classAudience(ANA.classId)))).toBe(1);
    expect(count(given(classAudience(ANA.classId), CODE, true))).toBe(0);
  });

  it('is listed until a week after its due date when done, and four weeks when not', () => {
    const countsAfter = (days, right) =>
      assignmentsFor(
        ANA,
        [given(classAudience(ANA.classId))],
        { assignments: { [CODE]: right } },
        TODAY + days,
      ).map(({ count }) => count);
    expect([countsAfter(7, 60), countsAfter(8, 60), countsAfter(28, 10), countsAfter(29, 10)]).toEqual([
      [50],
      [],
      [10],
      [],
    ]);
  });
});
