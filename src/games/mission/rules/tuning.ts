import type { Stage } from '../../../learning/mission-state';
import type { Ending } from './state';

export const SHIELDS = 3;
export const POINTS = {
  answer: 100,
  quick: 50,
  secondTry: 30,
  count: 50,
  blast: 250,
  flagship: 400,
  shield: 500,
  win: 2000,
};
/** The combos at which the multiplier rises by one. */
export const MULTIPLY_AT = [3, 6, 10, 15];
/** So many in a row set off a star blast, and mend a shield. */
export const BLAST_EVERY = 5;
/** The right answers that charge a power, by how far the wing mate has grown. */
export const CHARGE_BY_FORM = [6, 5, 4, 3];

/** The assault's raiders come in waves of this many, of which the last is a flagship. */
export const FLAGSHIP_EVERY = 8;

/** The answers in one wave of the approach. */
export const WAVE_LENGTH = 5;

/** An answer is quick within this many times the student's quick time. */
export const QUICK_MARGIN = 1.5;
/** A raider takes this many times the student's quick time to get through, and some seconds for the fingers. */
export const PACE = { times: 3, seconds: 3.5 };

/** After a tap the next question waits out a double tap. After a typed answer it comes at once. */
export const GAP_SECONDS = { typed: 0, tapped: 0.3, gentle: 0.9 };
/** Until a question is this old, a press of fire is taken for the second half of a double press. */
export const READING_SECONDS = 0.35;
/** How long a meeting's whole equation stays, unless the student moves on. */
export const WHOLE_SECONDS = { usual: 2, gentle: 3.5 };
export const ENTRANCE_SECONDS: Record<Stage, number> = { approach: 0.6, assault: 0.9, guardian: 1.6 };
export const ENDING_SECONDS: Record<Ending, number> = {
  beaten: 2.6,
  friend: 1.2,
  retreats: 1.2,
  gateHolds: 1.8,
};
