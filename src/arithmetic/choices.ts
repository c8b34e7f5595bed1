import { unique } from '../core/lists';
import { range } from '../core/numbers';
import { between, pick, pickWeighted, shuffled, type Random } from '../core/random';
import { mistakesFor } from './mistakes';
import { isAdditive, type Difficulty, type Operation } from './modes';
import { directSum, FACTORS, resultOf, type Problem, type Sum } from './problem';
import { wrongProducts } from './product-choices';

/**
 * Tiny answers have no room below them, and so are often the smallest choice. In modes that have many,
 * the other answers lean toward being the largest, so that no rank in size is a good bet.
 */
const LEAN: Record<Operation, Partial<Record<Difficulty, number>>> = {
  add: { easy: 1.05 },
  sub: { easy: 2.35, medium: 1.15, hard: 1.25 },
  mul: { easy: 1.15, medium: 1.05 },
  div: { easy: 1.38, medium: 1.25, hard: 1.15 },
};

/** How far from the answer to a small sum a child still believes a number. */
const BELIEVABLE_DISTANCE = 6;

/** Two single digits added, or the subtraction that undoes that. */
function isSmallSum(sum: Sum): boolean {
  const otherPart = sum.operation === 'add' ? sum.left : resultOf(sum);
  return isAdditive(sum.operation) && Math.max(otherPart, sum.right) < 10;
}

function likelyValues(sum: Sum, difficulty: Difficulty): number[] {
  const answer = resultOf(sum);
  const mistakes = mistakesFor(sum).filter(({ kind }) => kind !== 'offByTen' || answer >= 10);
  // A mode's quotients are few, so the others must be on offer too.
  const quotients = sum.operation === 'div' && difficulty !== 'expert' ? FACTORS[difficulty] : [];
  return unique([
    ...mistakes.map(({ value }) => value),
    ...quotients.filter((value) => Math.abs(value - answer) <= 5),
  ]);
}

/** The sizes of slip that a row of choices can step by. */
function stepsOf(sum: Sum, difficulty: Difficulty): number[] {
  const answer = resultOf(sum);
  if (isSmallSum(sum)) return [1, 2];
  // Large sums could be told from their last digit alone, unless the choices share theirs.
  if (difficulty === 'expert' || (difficulty === 'hard' && isAdditive(sum.operation)))
    return answer < 300 ? [10] : [10, 100];
  if (sum.operation === 'mul') return answer > 12 ? [sum.left, sum.right] : [1, 2, sum.left, sum.right];
  return answer > 12 ? [1, 10] : [1, 2];
}

/**
 * Mistakes scattered round the answer would point to it. So the choices form two evenly spaced rows, one
 * through the answer and one through a mistake: 75 85 95 and 74 84 94 for 47 + 38. The answer can stand
 * anywhere in them, and so the pattern says nothing about it.
 */
function wrongInRows(
  sum: Sum,
  difficulty: Difficulty,
  count: number,
  lean: number,
  random: Random,
): number[] {
  const answer = resultOf(sum);
  const places = range(0, Math.ceil(count / 2) - 1);
  const rows = stepsOf(sum, difficulty).flatMap((step) =>
    places.map((start) => places.map((place) => (place - start) * step)),
  );
  // The youngest get few choices, and can judge only numbers near the answer.
  const isForYoungest = count <= 3 && answer <= 10;
  const reach = isSmallSum(sum) ? Math.max(BELIEVABLE_DISTANCE, count) : Infinity;
  const isBelievable = (value: number): boolean => value >= 0 && Math.abs(value - answer) <= reach;
  const layouts = likelyValues(sum, difficulty)
    .filter((mistake) => !isForYoungest || Math.abs(mistake - answer) <= 2)
    .flatMap((mistake) =>
      rows.map((row) => {
        const cells = row.flatMap((offset) => [answer + offset, mistake + offset]);
        const wrong = cells.filter((value) => value !== answer);
        if (count % 2 === 1) wrong.splice(between(0, wrong.length - 1, random), 1);
        return { wrong: unique(wrong), rank: wrong.filter((value) => value < answer).length };
      }),
    )
    .filter(({ wrong }) => wrong.length === count - 1 && wrong.every(isBelievable));

  const rank = pickWeighted(unique(layouts.map((layout) => layout.rank)), (below) => lean ** below, random);
  return pick(
    layouts.filter((layout) => layout.rank === rank),
    random,
  ).wrong;
}

/** `count` different numbers in screen order, one of them the solution. */
export function createChoices(problem: Problem, count: number, random: Random): readonly number[] {
  const { difficulty } = problem;
  const sum = directSum(problem);
  const answer = resultOf(sum);
  // An answer of 1 leaves the lowest rank to 0, where there is one.
  const leanOfOne = sum.operation === 'sub' ? 10 : 0.7;
  const lean = answer === 1 ? leanOfOne : (LEAN[sum.operation][difficulty] ?? 1);
  // The few products on Easy are so small or so round that their slips alone would point to them.
  const wrong =
    sum.operation === 'mul' && (difficulty === 'medium' || difficulty === 'hard')
      ? wrongProducts(sum, count - 1, lean, random)
      : wrongInRows(sum, difficulty, count, lean, random);
  return shuffled([answer, ...wrong], random);
}
