import { clamp } from '../core/numbers';
import type { TimeLimit } from '../record/options';
import type { Round, Trail } from '../record/round';
import { firstHabits, type Habits } from './habits';
import type { Slip } from './slips';
import type { Beliefs } from './prior';
import type { FamilyRecord } from './proof';
import { NO_REACH, type Reach } from './timeline';
import { NO_DAY_OF_WORK, noWork, type DayOfWork, type SourceWork, type Tally, type WorkDone } from './work';

export interface Day extends DayOfWork {
  right: number;
}

/** A student's figures over all their rounds. */
export interface Totals extends WorkDone<Day> {
  right: number;
  reach: Reach;
  /** The highest `order` so far, which the next answer's must pass. */
  lastOrder: number;
  /** The last day of play, ignoring any that a clock far ahead gave. */
  lastDay: number | null;
  streak: number;
  bestStreak: number;
  /** Facts that are known now, and the most that ever were: a badge stays once it is earned. */
  known: number;
  mostKnown: number;
  /** By family id. */
  families: Record<string, FamilyRecord>;
  /** The ids of the families that looked known after the first sittings. Absent until those are over. */
  start?: Readonly<Record<string, true>>;
  /** By a sampled family's id: a 1 at the `place` of each member that has been asked, since they share one record. */
  drawn: Record<string, string>;
  beliefs: Beliefs;
  /** The answers since the last one to something new. */
  sinceNew: number;
  habits: Habits;
  slips: { latest: readonly Slip[] };
  typedAnswers: number;
  typingMs: number;
  /** By activity. */
  rounds: Tally;
  wins: Tally;
  /** By `modeKey`. */
  best: Tally;
  reached: Tally;
  /** The trail of the best round that left one. */
  ghosts?: Readonly<Record<string, Trail>>;
  /** By `modeKey`, a slash and the level. */
  stars: Tally;
  /** By `sourceOf`. */
  sources: Record<number, SourceWork>;
}

export const EMPTY_DAY: Readonly<Day> = { ...NO_DAY_OF_WORK, right: 0 };

/** The modes of a mission's rounds. The end of the last is the end of the mission. */
export const MISSION_MODE = 'mission';
export const LAST_PART_MODE = 'mission-end';

/** Whether a round is its mission's last. Release 1 had no mode for that, but always ended with typing. */
export const endsMission = ({ mode, activity }: Round): boolean =>
  mode === LAST_PART_MODE || (activity === 'typing' && mode === MISSION_MODE);

export const datedKey = (what: string, day: number): string => `${what}/${day}`;

export function emptyTotals(): Totals {
  return {
    ...noWork(),
    right: 0,
    reach: { ...NO_REACH },
    lastOrder: 0,
    lastDay: null,
    streak: 0,
    bestStreak: 0,
    known: 0,
    mostKnown: 0,
    families: {},
    drawn: {},
    beliefs: {},
    sinceNew: 0,
    habits: firstHabits(),
    slips: { latest: [] },
    typedAnswers: 0,
    typingMs: 0,
    rounds: {},
    wins: {},
    best: {},
    reached: {},
    stars: {},
    sources: {},
  };
}

export function modeKey({ activity, mode }: Pick<Round, 'activity' | 'mode'>): string {
  return `${activity}/${mode}`;
}

export function addTo(tally: Tally, key: string, amount: number): void {
  tally[key] = (tally[key] ?? 0) + amount;
}

const UNMEASURED_TYPING_MS = 1000;
const ANSWERS_TO_MEASURE_TYPING = 10;

/** The time within which a typed answer counts toward `fluent`. */
export function fluentLimitMs({ typedAnswers, typingMs }: Totals, timeLimit: TimeLimit): number {
  if (timeLimit === null) return Infinity;
  const measured = typedAnswers >= ANSWERS_TO_MEASURE_TYPING;
  return 1000 * timeLimit + (measured ? clamp(typingMs / typedAnswers, 500, 4000) : UNMEASURED_TYPING_MS);
}
