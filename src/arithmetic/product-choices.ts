import { range } from '../core/numbers';
import { pickWeighted, type Random } from '../core/random';
import type { Sum } from './problem';

const TABLES = range(1, 12);
const PRODUCTS = new Set(TABLES.flatMap((left) => TABLES.map((right) => left * right)));
const EITHER_WAY = [-1, 1];
/** How often a child is 1, 2, 3… out. An even distance is likelier, as it keeps the product odd or even. */
const NEAR_MISSES = [1.5, 0.6, 0.05, 0.8, 0.02, 0.02, 0.02];
const MOST_DRAWS = 12;

/** The wrong answers that children give to a product of the tables, each weighted by how often. */
function slipsOf({ left, right }: Sum): Map<number, number> {
  const answer = left * right;
  const slips = new Map<number, number>();
  const add = (value: number, weight: number): void => {
    if (value >= 0 && value !== answer) slips.set(value, Math.max(weight, slips.get(value) ?? 0));
  };
  // Most mistakes are the answer to another fact, and mostly one in the same table.
  const recall = (first: number, second: number, weight: number): void =>
    add(first * second, TABLES.includes(first) && TABLES.includes(second) ? weight : weight / 10);
  for (const way of EITHER_WAY) {
    recall(left + way, right, 8);
    recall(left, right + way, 8);
    recall(left + 2 * way, right, 1.2);
    recall(left, right + 2 * way, 1.2);
    for (const other of EITHER_WAY) recall(left + way, right + other, 1);
    NEAR_MISSES.forEach((weight, index) => {
      const value = answer + way * (index + 1);
      add(value, answer > 20 && index < 4 && PRODUCTS.has(value) ? 4 : weight);
    });
  }
  // Working it out in parts, a ten is more often dropped than gained.
  if (answer > 20) add(answer - 10, 2.5);
  if (answer > 20) add(answer + 10, 1);
  if (answer > 100) add(answer - 20, 2);
  const [tens, ones] = [Math.floor(answer / 10) % 10, answer % 10];
  if (answer > 20 && ones > 0) add(answer + 9 * (ones - tens), Math.abs(ones - tens) === 1 ? 2 : 0.3);
  add(left + right, answer < 40 ? 1.5 : 0.5);
  return slips;
}

function drawn(slips: Map<number, number>, values: number[], count: number, random: Random): number[] {
  if (count === 0) return [];
  const value = pickWeighted(values, (each) => slips.get(each) ?? 0, random);
  return [
    value,
    ...drawn(
      slips,
      values.filter((each) => each !== value),
      count - 1,
      random,
    ),
  ];
}

/** The ways in which two choices can look related to someone who has not read the problem. */
const LIKENESSES = [
  (a: number, b: number) => a % 10 === b % 10,
  (a: number, b: number) => [1, 10].includes(Math.abs(a - b)),
];

/** No wrong choice has more look-alikes than the answer, and some have fewer. */
function standsOut(answer: number, wrong: readonly number[]): boolean {
  return LIKENESSES.some((areAlike) => {
    const likesOf = (value: number): number =>
      [answer, ...wrong].filter((other) => areAlike(value, other)).length;
    const [own, others] = [likesOf(answer), wrong.map(likesOf)];
    return own >= Math.max(...others) && own > Math.min(...others);
  });
}

function isCentral(answer: number, wrong: readonly number[]): boolean {
  const mean = wrong.reduce((total, value) => total + value, answer) / (wrong.length + 1);
  return wrong.every((value) => Math.abs(value - mean) >= Math.abs(answer - mean));
}

/** Each is avoided in a share of questions, which leaves it right about as often as luck. */
const TELLS = [
  { pointsTo: standsOut, avoided: 0.65 },
  { pointsTo: isCentral, avoided: 0.25 },
];

/**
 * Wrong choices for a product of the tables. How many lie below the answer is drawn first, weighted by
 * powers of `lean`, so that no rank in size is a good bet.
 */
export function wrongProducts(sum: Sum, count: number, lean: number, random: Random): number[] {
  const answer = sum.left * sum.right;
  const slips = slipsOf(sum);
  const below = [...slips.keys()].filter((value) => value < answer);
  const above = [...slips.keys()].filter((value) => value > answer);
  const ranks = range(Math.max(0, count - above.length), Math.min(count, below.length));
  const rank = pickWeighted(ranks, (each) => lean ** each, random);
  const draw = (): number[] => [
    ...drawn(slips, below, rank, random),
    ...drawn(slips, above, count - rank, random),
  ];
  const tells = TELLS.filter(({ avoided }) => random() < avoided);
  let wrong = draw();
  const isGivenAway = (): boolean => tells.some(({ pointsTo }) => pointsTo(answer, wrong));
  for (let draws = 1; draws < MOST_DRAWS && isGivenAway(); draws++) wrong = draw();
  return wrong;
}
