import { itemAt } from './lists';

/** Returns a number in [0, 1). */
export type Random = () => number;

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return (second ^ (second >>> 15)) >>> 0;
}

/** One seed gives independent streams, so that what a player does cannot change which problems come. */
export function seededRandom(seed: number, stream = 0): Random {
  let counter = scramble(scramble(seed | 0) + Math.floor(seed / 2 ** 32)) + scramble(stream + 1);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) / 2 ** 32;
  };
}

export function between(low: number, high: number, random: Random): number {
  return low + Math.floor(random() * (high - low + 1));
}

export function pick<T>(items: readonly T[], random: Random): T {
  return itemAt(items, between(0, items.length - 1, random));
}

export function pickWeighted<T>(items: readonly T[], weightOf: (item: T) => number, random: Random): T {
  const weights = items.map(weightOf);
  let rest = random() * weights.reduce((total, weight) => total + weight, 0);
  const index = weights.findIndex((weight) => (rest -= weight) < 0);
  return itemAt(items, index < 0 ? items.length - 1 : index);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(between(0, result.length, random), 0, item);
  return result;
}
