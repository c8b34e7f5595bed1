import * as v from 'valibot';

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const finite = v.pipe(v.number(), v.finite());
export const id = v.pipe(v.string(), v.regex(/^[0-9A-Z]{10,32}$/));

/** A stamp that beats the previous one, even where the device's clock is behind. */
export function nextStamp(previous: number | undefined, now: number): number {
  return Math.max(now, (previous ?? 0) + 1);
}
