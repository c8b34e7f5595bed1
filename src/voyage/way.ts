/** A family becomes secure at about this share, and at most this much of its way shows before it does. */
const SHARE_AT_SECURE = 0.92;
const MOST_UNWON = 0.95;
/** Some of the way is in step with the share, so that a first few facts show too. */
const IN_STEP = 0.25;

/**
 * How far a student has come toward a planet, from 0 to 1, as its meter and its gate show it. A family's share leaps as
 * its facts are first met, and then creeps for days, so the curve gives those days more of the room.
 */
export function wayOf(share: number): number {
  const done = share / SHARE_AT_SECURE;
  return share >= 1 ? 1 : Math.min(MOST_UNWON, IN_STEP * done + (1 - IN_STEP) * done ** 4);
}
