import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/numbers';
import { pick, seededRandom } from '../../../src/core/random';
import { FACTS } from '../../../src/learning/facts';
import { factPool } from '../../../src/learning/pools';
import { fluentLimitMs } from '../../../src/learning/totals';
import { createStudent } from './practice';

const FACT = '7 × 8';
const typedOnTwoDays = (fields) => createStudent().type(FACT, fields).wait(1).type(FACT, fields);

function timesUntilKnown(answer, fact = FACT) {
  const student = createStudent();
  return range(1, 40).find(() => answer(student).status(fact) === 'known');
}

describe('a status', () => {
  it('is new until the fact is asked, and then learning', () => {
    expect(createStudent().status(FACT)).toBe('new');
    expect(createStudent().type(FACT).status(FACT)).toBe('learning');
  });

  it('takes more right answers to reach known, the luckier they could be', () => {
    expect(timesUntilKnown((student) => student.type(FACT))).toBe(2);
    expect(timesUntilKnown((student) => student.choose(FACT))).toBe(3);
    expect(timesUntilKnown((student) => student.choose(FACT, { among: 4 }))).toBe(4);
  });

  it('never reaches fluent by choosing', () => {
    const student = createStudent();
    range(1, 20).forEach(() => student.choose(FACT, { thinkMs: 500 }).wait(1));
    expect(student.status(FACT)).toBe('known');
  });

  it('is fluent once typed in time on two different days', () => {
    expect(createStudent().type(FACT).type(FACT).type(FACT).status(FACT)).toBe('known');
    expect(typedOnTwoDays({ thinkMs: 4000 }).status(FACT)).toBe('fluent');
    expect(typedOnTwoDays({ thinkMs: 4001 }).status(FACT)).toBe('known');
  });

  it('follows a longer time limit, or none, at once', () => {
    const student = typedOnTwoDays({ thinkMs: 9000 });
    expect([6, 10, null].map((limit) => student.status(FACT, limit))).toEqual(['known', 'fluent', 'fluent']);
  });

  it('allows a slow typist their measured typing time', () => {
    const student = typedOnTwoDays({ thinkMs: 5500, typingMs: 3000 });
    expect(student.status(FACT)).toBe('known');
    FACTS.add.slice(0, 8).forEach((fact) => student.type(fact, { typingMs: 3000 }));
    expect(fluentLimitMs(student.summary.totals, 3)).toBe(6000);
    expect(student.status(FACT)).toBe('fluent');
  });

  it('goes back to learning after a miss or a timeout, and both days must be earned again', () => {
    expect(typedOnTwoDays().answer(FACT, { how: 'timeout', correct: false }).status(FACT)).toBe('learning');
    expect(typedOnTwoDays().miss(FACT).type(FACT).type(FACT).status(FACT)).toBe('known');
  });

  it('stays new while the fact has only been shown, and gains nothing from repeating it at once', () => {
    const student = createStudent().see(FACT);
    expect([student.status(FACT), student.summary.totals.answers]).toEqual(['new', 0]);
    expect([1, 2, 3].map(() => student.type(FACT).status(FACT))).toEqual(['learning', 'learning', 'known']);
  });

  it('is known at one quick answer where a relative is, but not at a slow one', () => {
    const statusAfter = (thinkMs) => {
      const student = createStudent();
      range(1, 5).forEach(() => student.type(FACT));
      return student.type('8 × 7', { thinkMs }).status('8 × 7');
    };
    expect([2000, 9000].map(statusAfter)).toEqual(['known', 'learning']);
  });

  it('is known at first sight after a long run of facts that were', () => {
    const student = createStudent();
    FACTS.mul.forEach((fact) => student.choose(fact));
    expect(student.summary.totals.known).toBeGreaterThan(125);
  });

  it('takes no notice of a second try', () => {
    const student = createStudent().miss(FACT);
    expect(student.mastery(FACT)).toEqual(student.type(FACT, { retry: true }).mastery(FACT));
    expect(typedOnTwoDays().type(FACT, { retry: true, correct: false }).status(FACT)).toBe('fluent');
  });

  it('is earned by each relative on its own', () => {
    const student = typedOnTwoDays();
    expect(['8 × 7', '56 ÷ 7'].map((relative) => student.status(relative))).toEqual(['new', 'new']);
  });

  it('is shared by all the large sums of one skill', () => {
    const student = createStudent().type('47 + 38').type('19 + 25');
    expect(['58 + 16', '21 + 34'].map((sum) => student.status(sum))).toEqual(['known', 'new']);
  });

  it('is slower to reach known, and stops there, while most answers are wrong', () => {
    const student = createStudent();
    const statuses = range(1, 5).map(() => {
      FACTS.add.slice(0, 8).forEach(student.miss);
      return student.wait(1).type(FACT).status(FACT);
    });
    expect(statuses).toEqual(['learning', 'learning', 'learning', 'known', 'known']);
  });

  it('stays at learning for a student who types digits at random', () => {
    const student = createStudent();
    const random = seededRandom(1);
    for (const seed of range(1, 20)) {
      student
        .wait(1)
        .play(factPool(FACTS.sub), 40, ({ answer }) => pick(range(1, 9), random) === answer, { seed });
      expect(FACTS.sub.filter((fact) => ['known', 'fluent'].includes(student.status(fact)))).toEqual([]);
    }
  });
});

describe('a catch', () => {
  const caught = (number, given, fields) => ({
    how: 'caught',
    number,
    given,
    sides: range(2, 9),
    turned: true,
    ...fields,
  });
  const credited = (student) => Object.keys(student.summary.mastery.mul);

  it('credits the fact of the side that it touched', () => {
    expect(credited(createStudent().answer('3 × 8', caught(24, 6)))).toEqual(['6 × 4']);
  });

  it('credits nothing with no input, or with a quotient above 12', () => {
    expect(credited(createStudent().answer(FACT, caught(56, 7, { turned: false })))).toEqual([]);
    expect(credited(createStudent().answer('7 × 12', caught(84, 3)))).toEqual([]);
  });

  it('that is wrong counts against the fact that the number was made from', () => {
    expect(
      typedOnTwoDays()
        .answer(FACT, caught(56, 5, { correct: false }))
        .status(FACT),
    ).toBe('learning');
  });

  it('that is wrong with no input moves no status', () => {
    const ignored = caught(56, 5, { correct: false, turned: false });
    const statuses = [createStudent(), typedOnTwoDays()].map((student) =>
      student.answer(FACT, ignored).status(FACT),
    );
    expect(statuses).toEqual(['new', 'fluent']);
  });

  it('shows little on 2', () => {
    const catchesOn = (side, fact) =>
      timesUntilKnown((student) => student.answer(fact, caught(14, side)), fact);
    expect([catchesOn(7, '7 × 2'), catchesOn(2, '2 × 7')]).toEqual([4, 15]);
  });
});
