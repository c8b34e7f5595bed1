/** The kinds of wave beside the classic one, in the order in which a child meets them. */
export const WAVE_KINDS = [
  'swoop',
  'rescue',
  'reverse',
  'meteors',
  'bombers',
  'hunt',
  'splitter',
  'family',
] as const;

export type WaveKindName = 'classic' | (typeof WAVE_KINDS)[number];

/** The comet is fought in Multiplication Defender, and the others in Math Invaders. */
export const GUARDIANS = ['crab', 'jelly', 'robot', 'dragon', 'kraken', 'comet'] as const;

export type GuardianName = (typeof GUARDIANS)[number];
