// The rules take answers at any rate, and a picture that kept up with them would flash. So each large effect has a
// least time between two of its showings, and answers that come faster change only what is small.

/** In seconds. */
const LEAST_BETWEEN = {
  /** A foe is shot down, or a guardian is hurt. */
  strike: 0.9,
  blast: 1.6,
  power: 1.6,
  /** The ship flies to the answer that was given, or the comet to its next cannon. */
  dash: 1.1,
  /** Defender's shape is seen to turn. */
  spin: 0.9,
  /** A raider is knocked back by a digit. */
  flinch: 0.9,
  /** A small shot lands with sparks. */
  sparks: 0.45,
};

type Effect = keyof typeof LEAST_BETWEEN;

export interface Tempo {
  /** Whether the effect may be shown now. If so, the wait for the next begins. */
  allows(effect: Effect): boolean;
  pass(seconds: number): void;
}

export function createTempo(): Tempo {
  const freeAt = new Map<Effect, number>();
  let now = 0;
  return {
    allows(effect) {
      if (now < (freeAt.get(effect) ?? 0)) return false;
      freeAt.set(effect, now + LEAST_BETWEEN[effect]);
      return true;
    },
    pass: (seconds) => void (now += seconds),
  };
}
