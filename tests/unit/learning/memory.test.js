import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/numbers';
import { isDue, recallOf } from '../../../src/learning/estimate';
import { FACTS } from '../../../src/learning/facts';
import { sumOf } from '../arithmetic/rules';
import { createPupil } from './practice';

const FACT = '7 × 8';
const daysUntilDue = (pupil) => range(0, 150).find((days) => isDue(pupil.outlook(FACT, pupil.today + days)));
const halfLifeOf = (pupil) => pupil.mastery(FACT).memory.halfLife;

/** A student whose right answers to the tens table have all taken this long. */
function answeringIn(thinkMs) {
  const pupil = createPupil();
  for (const column of range(1, 36)) pupil.type(`10 × ${1 + (column % 12)}`, { thinkMs });
  return pupil;
}

describe('the time of a right answer', () => {
  it('makes one that was worked out need practice as much as a miss', () => {
    const [slow, missed] = [createPupil().type(FACT, { thinkMs: 8000 }), createPupil().miss(FACT)];
    expect(halfLifeOf(slow)).toBe(halfLifeOf(missed));
    expect(daysUntilDue(slow)).toBe(0);
    expect(daysUntilDue(createPupil().type(FACT))).toBeGreaterThan(14);
  });

  it("is judged against the child's own quick answers", () => {
    const isWorkedOut = (usualMs, thinkMs) =>
      daysUntilDue(answeringIn(usualMs).type(FACT, { thinkMs })) === 0;
    expect([isWorkedOut(900, 5000), isWorkedOut(4000, 5000), isWorkedOut(8000, 8000)]).toEqual([
      true,
      false,
      true,
    ]);
  });

  it('leaves out typing', () => {
    const slowTypist = createPupil().type(FACT, { thinkMs: 8000, typingMs: 6000 });
    expect(halfLifeOf(slowTypist)).toBe(halfLifeOf(createPupil().type(FACT)));
  });
});

describe('reviews', () => {
  it('move further apart while they succeed, and start again after a miss', () => {
    const pupil = createPupil().see(FACT).type(FACT);
    const gaps = range(1, 6).map(() => {
      const gap = daysUntilDue(pupil);
      pupil.wait(gap).type(FACT);
      return gap;
    });
    expect(gaps[0]).toBe(1);
    expect(gaps).toEqual([...new Set(gaps)].sort((a, b) => a - b));
    expect(daysUntilDue(pupil.miss(FACT).type(FACT))).toBeLessThanOrEqual(3);
  });

  it('gain more from typing than from choosing', () => {
    const taught = () => createPupil().see(FACT).wait(1);
    expect(halfLifeOf(taught().type(FACT))).toBeGreaterThan(halfLifeOf(taught().choose(FACT)));
  });

  it('are not pushed far out by many answers on one day', () => {
    const pupil = createPupil().miss(FACT);
    range(1, 20).forEach(() => pupil.type(FACT));
    expect(daysUntilDue(pupil)).toBeLessThanOrEqual(3);
  });

  it('come sooner for a child who has forgotten what was taught', () => {
    const afterReviews = (correct) => {
      const pupil = createPupil();
      for (const fact of FACTS.add.slice(0, 20)) pupil.see(fact).wait(1).type(fact, { correct });
      return halfLifeOf(pupil.see(FACT).type(FACT));
    };
    expect(afterReviews(false)).toBeLessThan(afterReviews(true) / 2);
  });

  it.each([3650, -3650])('go on after a day with the clock wrong by %i days', (error) => {
    const pupil = createPupil().miss(FACT).type(FACT).wait(error).type(FACT).wait(-error);
    expect(daysUntilDue(pupil)).toBe(0);
    expect(daysUntilDue(pupil.type(FACT))).toBeGreaterThan(0);
    expect(daysUntilDue(pupil)).toBeLessThan(60);
  });
});

describe('a fact that has not been met', () => {
  it('is likelier where its reverse, its table or its inverse was recalled', () => {
    const chanceAfter = (...facts) =>
      facts.reduce((pupil, fact) => pupil.type(fact), createPupil()).outlook(FACT).recall;
    expect(chanceAfter('8 × 7')).toBeGreaterThan(chanceAfter('7 × 6'));
    expect(chanceAfter('7 × 6')).toBeGreaterThan(chanceAfter('9 × 6'));
    expect(chanceAfter('9 × 6')).toBeGreaterThan(chanceAfter());
    expect(chanceAfter('56 ÷ 7', '56 ÷ 7')).toBeGreaterThan(chanceAfter());
  });
});

describe("tomorrow's recall, by which pictures fade", () => {
  it('is none until a fact is met, and high only once it has lasted a night', () => {
    const pupil = createPupil();
    const recall = () => recallOf(pupil.summary, sumOf(FACT), pupil.today);
    expect(recall()).toBe(0);
    pupil.see(FACT).type(FACT);
    expect(recall()).toBeLessThan(0.8);
    pupil.wait(1).type(FACT);
    expect(recall()).toBeGreaterThan(0.8);
  });
});
