import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expressionText } from '../../../src/arithmetic/problem';
import { groupBy } from '../../../src/core/lists';
import { range } from '../../../src/core/numbers';
import { seededRandom } from '../../../src/core/random';
import { createCheck, PRACTICE_QUESTIONS } from '../../../src/learning/check';
import { isInMode } from '../arithmetic/rules';

function expectFormat(problems) {
  const pairs = problems.map(({ left, right }) => String([left, right].sort()));
  expect([problems.length, new Set(pairs).size]).toEqual([28, 28]);
  const fits = (problem) => isInMode(problem, 'mul', 'hard') && problem.left > 1 && problem.right > 1;
  expect(problems.filter((problem) => !fits(problem))).toEqual([]);
}

describe('the typed check', () => {
  it('has 3 and 25 questions from tables 2 to 12, none twice or reversed', () => {
    fc.assert(fc.property(fc.nat(), (seed) => expectFormat(createCheck(seededRandom(seed)))));
  });

  it.each([0, 0.999999])('keeps that format when every random number is %s', (value) => {
    expectFormat(createCheck(() => value));
  });

  it('keeps each table within its limits, each second factor within one, and 3 to 7 from 2, 5 and 10', () => {
    const limits = { 2: [0, 2], 3: [1, 3], 4: [1, 3], 5: [1, 3], 10: [0, 2], 11: [1, 3] };
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const counted = createCheck(seededRandom(seed)).slice(PRACTICE_QUESTIONS);
        const isWithin = (side, numbers, [low, high]) => {
          const count = counted.filter((problem) => numbers.includes(problem[side])).length;
          return count >= low && count <= high;
        };
        const broken = range(2, 12).filter((table) => {
          const [low, high] = limits[table] ?? [2, 4];
          return !isWithin('left', [table], [low, high]) || !isWithin('right', [table], [low - 1, high + 1]);
        });
        expect([counted.length, broken, isWithin('left', [2, 5, 10], [3, 7])]).toEqual([25, [], true]);
      }),
    );
  });

  it('can ask any of the 121 questions, and none in most papers', () => {
    const asked = range(1, 200).flatMap((seed) => createCheck(seededRandom(seed)).slice(PRACTICE_QUESTIONS));
    const times = [...groupBy(asked, expressionText).values()].map(({ length }) => length);
    expect(times).toHaveLength(121);
    expect(Math.max(...times)).toBeLessThan(100);
  });

  it('differs from seed to seed, and repeats for one', () => {
    expect(createCheck(seededRandom(1))).toEqual(createCheck(seededRandom(1)));
    expect(createCheck(seededRandom(1))).not.toEqual(createCheck(seededRandom(2)));
  });
});
