import { problemOf, type Problem } from '../../../arithmetic/problem';
import { countDown } from '../../../core/stepper';
import type { Tutor } from '../../../learning/tutor';
import type { GameEvent } from './state';

export const LAYERS = 4;
/** So many misses in a row give it a layer back, so that luck does not beat it. */
const MISSES_TO_REGROW = 2;
/** What has just happened to it, and the seconds for which the game waits while that is seen. */
export const PAUSES = { arrived: 2.2, peeled: 0.7, layerOff: 1.1, beaten: 3.2, missed: 0, regrown: 0 };

/** Each layer is one large number. A catch divides it by the side, until no side divides what is left. */
export interface Comet {
  readonly sides: readonly number[];
  layers: number;
  /** The numbers that the present layer has shown, and what is left of it. */
  trail: number[];
  /** What comes back to be caught again. */
  left: number | null;
  missesInARow: number;
  latest: keyof typeof PAUSES;
  pause: number;
}

export function newComet(sides: readonly number[]): Comet {
  return {
    sides,
    layers: LAYERS,
    trail: [],
    left: null,
    missesInARow: 0,
    latest: 'arrived',
    pause: PAUSES.arrived,
  };
}

/** Returns whether the game waits for this step. */
export function stepComet(comet: Comet): boolean {
  comet.pause = countDown(comet.pause);
  return comet.pause > 0;
}

function outcomeOf(comet: Comet, number: number, side: number): Comet['latest'] {
  comet.left = null;
  if (number % side !== 0) {
    comet.trail = [];
    if (++comet.missesInARow < MISSES_TO_REGROW || comet.layers === LAYERS) return 'missed';
    comet.missesInARow = 0;
    comet.layers++;
    return 'regrown';
  }
  const left = number / side;
  comet.missesInARow = 0;
  comet.trail.push(left);
  if (comet.sides.every((other) => left % other !== 0)) return --comet.layers === 0 ? 'beaten' : 'layerOff';
  comet.left = left;
  return 'peeled';
}

export function hearComet(comet: Comet, event: GameEvent): void {
  if (event.type === 'fired' && comet.left === null) comet.trail = [event.number];
  if (event.type !== 'caught') return;
  comet.latest = outcomeOf(comet, event.attempt.number, event.attempt.given ?? 1);
  comet.pause = PAUSES[comet.latest];
}

/** The fact that a miss on what is left counts against: the one with the largest side. */
function factOf(number: number, sides: readonly number[]): Problem {
  const left = Math.max(...sides.filter((side) => number % side === 0));
  return problemOf({ operation: 'mul', left, right: number / left }, 'hard');
}

/** `tutor` deals each layer's number, and hears only of those. */
export function cometTutor(comet: Comet, tutor: Tutor): Tutor {
  return {
    next: (player) => (comet.left === null ? tutor.next(player) : factOf(comet.left, comet.sides)),
    observe(player, correct) {
      if (comet.left === null) tutor.observe(player, correct);
    },
    isSpent: () => comet.layers === 0,
  };
}
