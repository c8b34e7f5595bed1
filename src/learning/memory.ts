import { lerp } from '../core/numbers';
import { T } from './tune';

/** How firmly a student holds one fact. */
export interface Memory {
  /** The days over which the chance of recalling it halves. */
  readonly halfLife: number;
  /** When it was last practised, as a day and as a time. */
  readonly day: number;
  readonly at: number;
  /** Recalls since it was last shown, missed or worked out. */
  readonly recalls: number;
  readonly metAt: number;
  /** How surely it was recalled when it was first met; `null` where it was shown first. */
  readonly knew: number | null;
}

export interface Moment {
  readonly at: number;
  readonly today: number;
}

/** What one answer shows. */
export interface Recall {
  /** The chance that it was right and came from memory: not worked out, and not luck. */
  readonly recalled: number;
  /** From 0 to 1, by its speed. */
  readonly ease: number;
  /** Typed, which strengthens more than picking an answer out. */
  readonly produced: boolean;
}

/** The share of its half-life that a fact keeps through a lapse, up to a few days. */
const KEPT_SHARE = 0.3;
const MOST_KEPT = 3;
const RECOGNITION_SHARE = 0.75;
const LONGEST_HALF_LIFE = 400;
/** No gap counts for more, so that neither a summer nor a wrong clock wipes the slate. */
const LONGEST_GAP = 150;

/** A practice that seems to lie in the future came from a wrong clock, and counts as due. */
function daysSince({ day, halfLife }: Memory, today: number): number {
  return today < day ? halfLife / 2 : Math.min(LONGEST_GAP, today - day);
}

export function recallChance(memory: Memory, today: number): number {
  return 2 ** (-daysSince(memory, today) / memory.halfLife);
}

/** Half-lives multiply, so a value between two of them is found on that scale. */
const between = (from: number, to: number, share: number): number => from * (to / from) ** share;

/** Three figures are all that is known, and they keep a stored summary small. */
const rounded = (value: number): number => Math.round(value * 100) / 100;

function lapsed(before: Memory | undefined, retention: number): number {
  return T.studied * retention + Math.min(MOST_KEPT, KEPT_SHARE * (before?.halfLife ?? 0));
}

/** A recall adds a multiple of the gap that it survived: the easier it came, the larger. */
function strengthened(before: Memory, { ease, produced }: Recall, today: number, retention: number): number {
  const gap = Math.max(0, Math.min(LONGEST_GAP, today - before.day));
  if (gap === 0) return before.halfLife + (T.massed - 1) * Math.min(before.halfLife, 2);
  const growth = lerp(T.slowGrowth, T.quickGrowth, ease) * (produced ? 1 : RECOGNITION_SHARE) * retention;
  return Math.min(LONGEST_HALF_LIFE, before.halfLife + growth * gap);
}

/** A fact that is recalled at first sight was learnt elsewhere, unless its reverse was taught here. */
function broughtAlong({ ease }: Recall, reverse: Memory | undefined): number {
  const halfLife = between(T.firstSlow, T.lasting, ease);
  return reverse && (reverse.knew ?? 0) < 0.5 ? Math.min(halfLife, 2 * reverse.halfLife + 2) : halfLife;
}

export function afterShowing(before: Memory | undefined, { at, today }: Moment, retention: number): Memory {
  const halfLife = rounded(lapsed(before, retention));
  return { metAt: at, knew: null, ...before, halfLife, day: today, at, recalls: 0 };
}

/** A miss is corrected, and an answer that was worked out is seen: both teach what a showing does. */
export function afterAnswer(
  before: Memory | undefined,
  reverse: Memory | undefined,
  recall: Recall,
  { at, today }: Moment,
  retention: number,
): Memory {
  const ifRecalled = before ? strengthened(before, recall, today, retention) : broughtAlong(recall, reverse);
  return {
    metAt: at,
    knew: rounded(recall.recalled),
    ...before,
    halfLife: rounded(between(lapsed(before, retention), ifRecalled, recall.recalled)),
    day: today,
    at,
    recalls: recall.recalled < 0.5 ? 0 : (before?.recalls ?? 0) + 1,
  };
}
