import { describe, expect, it } from 'vitest';
import { createChoices } from '../../../src/arithmetic/choices';
import { OPERATIONS } from '../../../src/arithmetic/modes';
import { createProblem, problemOf } from '../../../src/arithmetic/problem';
import { range } from '../../../src/core/numbers';
import { seededRandom } from '../../../src/core/random';
import { FACTS } from '../../../src/learning/facts';
import { problemOfFact } from '../../../src/learning/pools';
import { createTutor } from '../../../src/learning/tutor';
import { MODES, sumOf } from './rules';
import { bestShortcut } from './shortcuts';

const GAME_COUNTS = [4, 5, 6];
const QUESTIONS = 1200;

function areSound(problem, count, choices) {
  return (
    choices.length === count &&
    new Set(choices).size === count &&
    choices.includes(problem.missing ? problem.right : problem.answer) &&
    choices.every((value) => Number.isInteger(value) && value >= 0)
  );
}

function unsound(problems, counts, random) {
  return problems.flatMap((problem) =>
    counts
      .map((count) => ({ problem, count, choices: createChoices(problem, count, random) }))
      .filter(({ count, choices }) => !areSound(problem, count, choices)),
  );
}

function drawn(operation, difficulty, count, random) {
  return range(1, count).map(() => createProblem(operation, difficulty, random));
}

/** In rounds of 24, where the limits on repeats and trivial problems change the mix of answers. */
function dealt(operation, difficulty, random) {
  return range(1, QUESTIONS / 24).flatMap(() => {
    const tutor = createTutor([{ pool: () => drawn(operation, difficulty, 16, random) }], null, random);
    return range(1, 24).map(() => tutor.next(0));
  });
}

describe.each(MODES)('choices for %s on %s', (operation, difficulty) => {
  it('are different whole numbers with one solution, from 2 choices to 8', () => {
    const random = seededRandom(1);
    const problems = drawn(operation, difficulty, 40, random);
    const missing = problems.map((problem) => ({ ...problem, missing: true }));
    expect(unsound([...problems, ...missing], range(2, 8), random)).toEqual([]);
  });

  it.each([0, 0.999999])('are sound when every random number is %s', (value) => {
    expect(unsound(drawn(operation, difficulty, 20, seededRandom(2)), range(2, 8), () => value)).toEqual([]);
  });

  it('give a chooser that never reads the problem under 10 points over luck', () => {
    const random = seededRandom(3);
    for (const problems of [
      drawn(operation, difficulty, QUESTIONS, random),
      dealt(operation, difficulty, random),
    ]) {
      for (const count of GAME_COUNTS) {
        const { name, lead } = bestShortcut(
          problems.map((problem) => ({
            answer: problem.answer,
            choices: createChoices(problem, count, random),
          })),
        );
        expect(lead, `${name} among ${count}`).toBeLessThan(10);
      }
    }
  });
});

describe('choices', () => {
  it('are sound for every fact, asked either way', () => {
    const facts = OPERATIONS.flatMap((operation) => FACTS[operation]);
    const problems = facts.flatMap((fact) => [fact, { ...fact, missing: true }]).map(problemOfFact);
    expect(unsound(problems, range(2, 8), seededRandom(4))).toEqual([]);
  });

  const largeModes = [
    ...OPERATIONS.map((operation) => [operation, 'expert']),
    ['add', 'hard'],
    ['sub', 'hard'],
  ];

  it.each(largeModes)(
    'for %s on %s share last digits with the answer and each other',
    (operation, difficulty) => {
      const random = seededRandom(5);
      const telling = drawn(operation, difficulty, 300, random).flatMap((problem) =>
        GAME_COUNTS.map((count) => createChoices(problem, count, random)).filter((choices) => {
          const digits = choices.filter((value) => value !== problem.answer).map((value) => value % 10);
          return !digits.includes(problem.answer % 10) || new Set(digits).size === digits.length;
        }),
      );
      expect(telling).toEqual([]);
    },
  );

  it.each([
    ['7 × 8', 'hard', [48, 63, 15, 55, 57, 46, 66]],
    ['47 + 38', 'hard', [75, 9]],
    ['63 − 29', 'hard', [46, 44, 92]],
    ['23 × 47', 'expert', [821, 1058, 1071]],
    ['56 ÷ 8', 'hard', [6, 8, 48]],
    ['8 − 3', 'easy', [11, 4, 6]],
  ])('for %s include the mistakes that children make', (text, difficulty, mistakes) => {
    const random = seededRandom(6);
    const problem = problemOf(sumOf(text), difficulty);
    const offered = range(1, 100).flatMap(() => createChoices(problem, 5, random));
    expect(offered).toEqual(expect.arrayContaining(mistakes));
  });

  it('for 12 × 11 are mostly among the eight commonest wrong answers of real children', () => {
    const random = seededRandom(7);
    const problem = problemOf(sumOf('12 × 11'), 'hard');
    const wrong = range(1, 300).flatMap(() =>
      createChoices(problem, 5, random).filter((value) => value !== 132),
    );
    const commonest = [121, 120, 122, 112, 131, 136, 144, 123];
    expect(wrong).toEqual(expect.arrayContaining(commonest));
    expect(wrong.filter((value) => commonest.includes(value)).length / wrong.length).toBeGreaterThan(0.55);
  });

  it('among three, as the youngest have them, lie near a small answer', () => {
    const random = seededRandom(8);
    const small = [...FACTS.add, ...FACTS.sub].map(problemOfFact).filter(({ answer }) => answer <= 10);
    const distances = small.flatMap((problem) =>
      createChoices(problem, 3, random).map((value) => Math.abs(value - problem.answer)),
    );
    expect(Math.max(...distances)).toBeLessThanOrEqual(4);
  });

  it.each(['2 + 9', '5 + 5', '9 + 8', '9 − 8', '17 − 9'])(
    'for %s lie where a child could believe them',
    (text) => {
      const random = seededRandom(9);
      const problem = problemOf(sumOf(text), 'medium');
      const offered = range(1, 50).flatMap(() =>
        GAME_COUNTS.flatMap((count) => createChoices(problem, count, random)),
      );
      expect(offered.filter((value) => Math.abs(value - problem.answer) > 6)).toEqual([]);
    },
  );

  it('that cluster round the answer would be caught by the blind choosers', () => {
    const questions = range(20, 60).map((answer) => ({
      answer,
      choices: [answer + 10, answer - 1, answer, answer + 1],
    }));
    expect(bestShortcut(questions).lead).toBe(75);
  });
});
