import type { Entry, TypingKey } from '../../../arithmetic/entry';
import type { Problem } from '../../../arithmetic/problem';
import type { Quantity } from '../../../learning/meeting/quantities';
import type { PartPlan, Stage } from '../../../learning/mission-state';
import type { Attempt } from '../../../record/round';
import type { ApproachWave } from '../../../voyage/cast';
import type { Power } from '../../../voyage/run';

export type Way = PartPlan['how'];

/** All that is settled at Launch. */
export interface Terms {
  readonly seed: number;
  readonly power: Power;
  /** How far the wing mate has grown, from 0. */
  readonly form: number;
  readonly waves: readonly ApproachWave[];
  /** Nothing is timed. */
  readonly isCalm: boolean;
  /** For the youngest, who get time to see and hear each answer. */
  readonly isGentle: boolean;
  /** The thinking time of the student's quick answers. */
  readonly quickMs: Readonly<Record<Way, number>>;
  /** How many times the usual time a question is given, or null for no limit. */
  readonly patience: Readonly<Record<Way, number | null>>;
}

/** Where the student stands in the destination's family. */
export interface Siege {
  /** The way to secure, from 0 to 1, which is the damage to the gate. */
  readonly share: number;
  /** The guardian comes out from behind its gate. */
  readonly isOpen: boolean;
  readonly isWon: boolean;
}

interface Placed {
  readonly stage: Stage;
  /** How many steps the stage is planned to have. */
  readonly steps: number;
  /** How the stage's questions are answered. */
  readonly way: Way;
  /** The numbers on Defender's shape. */
  readonly sides?: readonly number[];
}

export type Deal = Placed &
  (
    | { readonly kind: 'count'; readonly quantity: Quantity }
    | { readonly kind: 'meeting'; readonly problem: Problem; readonly touches: number }
    | {
        readonly kind: 'question';
        readonly problem: Problem;
        readonly among: number;
        /** How strongly the problem's picture shows, from 0 to 1. */
        readonly picture: number;
      }
  );

/** The planner, as the run sees it. A run makes up no question of its own. */
export interface Dealer {
  /** What is due, until it has been counted, met or tried. Null once the mission is over. */
  due(): Deal | null;
  counted(skipsTheRest: boolean): void;
  met(wasSeen: boolean): void;
  hear(attempt: Attempt): void;
  siege(): Siege;
}

/** What the student has before them. */
export interface Turn {
  readonly deal: Deal;
  /** One for each lane, from the left. A wrong one that has been shot is null. */
  choices: readonly (number | null)[];
  entry: Entry;
  age: number;
  /** Its age when the student first steered or turned. Steering is not thinking. */
  movedAt: number | null;
  misses: number;
  /** The last wrong answer. */
  given: number | null;
  /** The solution has been shown, so giving it earns nothing. */
  isRevealed: boolean;
  /** How far the raider has come, from 0 to 1. */
  threat: number;
  /** One question costs one shield at most. */
  hasCostShield: boolean;
  /** Of a meeting's picture. */
  touches: number;
}

export type Ending = 'beaten' | 'friend' | 'retreats' | 'gateHolds';

/** It is plain JSON, so that it can carry on after a reload. */
export interface Run {
  readonly terms: Terms;
  /** As it was at Launch. */
  readonly siegeBefore: Siege;
  siege: Siege;
  /** Null until the first step. */
  place: Placed | null;
  /** The guardian stage is fought against the gate. */
  hasGate: boolean;
  turn: Turn | null;
  turns: number;
  /** The seconds until the next turn, or in an ending until the run is over. */
  wait: number;
  /** The wait is a stage's entrance. */
  isEntering: boolean;
  ending: Ending | null;
  seconds: number;
  /** The lane that the ship is under. */
  aim: number;
  /** In Defender: sides turned clockwise, and the cannon that fires, clockwise from the top. */
  rotation: number;
  cannon: number;
  /** The questions solved in this stage. */
  hits: number;
  score: number;
  combo: number;
  bestCombo: number;
  shields: number;
  /** The answers that the wing mate has gathered toward its power. */
  charge: number;
  /** The uses left of a power that waits for its moment. */
  charm: number;
  /** First tries. */
  asked: number;
  right: number;
}

export type Action =
  | { readonly type: 'move'; readonly direction: -1 | 1 }
  | { readonly type: 'fire' }
  /** A tap on an answer, or on a side. */
  | { readonly type: 'choose'; readonly number: number }
  | { readonly type: 'key'; readonly key: TypingKey }
  /** Leaves the counting, or a meeting. */
  | { readonly type: 'skip' };

export type RunEvent =
  | { readonly type: 'entered'; readonly stage: Stage }
  | { readonly type: 'dealt'; readonly turn: Turn }
  | { readonly type: 'moved' }
  | { readonly type: 'typed'; readonly digits: string }
  | { readonly type: 'touched'; readonly isWhole: boolean }
  | {
      readonly type: 'hit';
      readonly turn: Turn;
      readonly given: number;
      readonly points: number;
      readonly isQuick: boolean;
    }
  /** `lane` is that of the wrong choice, or -1. `given` is null for "I don't know yet". */
  | { readonly type: 'missed'; readonly turn: Turn; readonly given: number | null; readonly lane: number }
  | { readonly type: 'breached' }
  | { readonly type: 'shieldLost' }
  | { readonly type: 'shieldMended' }
  | { readonly type: 'multiplied' }
  | { readonly type: 'blast' }
  /** A flagship was hit at the first try. Its bonus is in that hit's points. */
  | { readonly type: 'sank' }
  /** The wing mate's power is set off. */
  | { readonly type: 'power'; readonly points: number }
  /** A power that waited has saved a shield, a combo or a second try's points. */
  | { readonly type: 'saved' }
  | { readonly type: 'ended'; readonly ending: Ending };

/** What the rules work on. Listeners run at once. */
export interface Game {
  readonly run: Run;
  readonly dealer: Dealer;
  readonly emit: (event: RunEvent) => void;
}
