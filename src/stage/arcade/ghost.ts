import { range } from '../../core/numbers';
import type { Trail } from '../../record/round';

/** A past run: its score at the end of each stretch of time. The last is its final score. */
export interface Ghost {
  readonly stretchSeconds: number;
  readonly scores: readonly number[];
}

export const MOST_STRETCHES = 60;

export function ghostOf(trail: Trail): Ghost {
  const marks = Object.entries(trail).map(([second, score]) => ({ second: Number(second), score }));
  const seconds = Math.max(1, ...marks.map(({ second }) => second));
  const stretchSeconds = Math.ceil(seconds / MOST_STRETCHES);
  const scoreBy = (end: number): number =>
    Math.max(0, ...marks.map(({ second, score }) => (second <= end ? score : 0)));
  return {
    stretchSeconds,
    scores: range(1, Math.ceil(seconds / stretchSeconds)).map((stretch) => scoreBy(stretch * stretchSeconds)),
  };
}

export function scoreAt({ stretchSeconds, scores }: Ghost, seconds: number): number {
  return scores[Math.min(scores.length, Math.floor(seconds / stretchSeconds)) - 1] ?? 0;
}

export const finalScore = (ghost: Ghost): number => scoreAt(ghost, Infinity);

export function withMark(trail: Trail | undefined, activeMs: number, score: number): Trail {
  return { ...trail, [Math.max(1, Math.ceil(activeMs / 1000))]: score };
}
