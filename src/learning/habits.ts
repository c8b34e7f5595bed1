import { OPERATIONS, type Operation } from '../arithmetic/modes';
import { recordOf } from '../core/lists';
import { clamp, lerp } from '../core/numbers';
import type { Answer } from '../record/round';
import { T } from './tune';

/** What a student's answers say of the student, whatever the fact. */
export interface Habits {
  /** The share of recent first tries that were right, the latest weighing most. */
  readonly form: number;
  /** Misses that there is room for at the success rate that missions aim at. Below 0 there were too many. */
  readonly spareMisses: number;
  /** The thinking time of their quick right answers, and how many answers it rests on, by way of answering. */
  readonly quick: Readonly<Record<Answer['how'], readonly [ms: number, answers: number]>>;
  /** The share of recent facts that they recalled when they first met them. */
  readonly headStart: Readonly<Record<Operation, number>>;
  /** How long their memories last, against a typical child's. */
  readonly retention: number;
}

/** How an answer was reached, as far as its time tells. */
export interface Timing {
  /** From 0, worked out, to 1, too soon for that. */
  readonly direct: number;
  /** From 0, a struggle to recall, to 1, as quick as this student gets. */
  readonly ease: number;
}

const FORM_WEIGHT = 0.1;
const HEAD_START_WEIGHT = 0.12;
export const SPARE_MISSES = { least: -4, most: 3 };
const FIRST_QUICK = [1800, 0] as const;
/** The quick time settles where this share of right answers beat it. */
const QUICK_SHARE = 0.2;
/** However slow a child's best is, 8 s is not recall. */
const SLOWEST_QUICK_MS = 3500;
const QUICKEST_MS = 700;
/** Beyond their quick time: until the first a child is recalling, and from the second working it out. */
const RECALL_MS = 2200;
const WORKED_OUT_MS = 4200;

export function firstHabits(): Habits {
  return {
    form: 0.7,
    spareMisses: 1,
    quick: { chosen: FIRST_QUICK, caught: FIRST_QUICK, typed: FIRST_QUICK, timeout: FIRST_QUICK },
    headStart: recordOf(OPERATIONS, () => 0.5),
    retention: 1,
  };
}

const thinkingMs = (answer: Answer): number =>
  answer.thinkMs - (answer.how === 'typed' ? answer.typingMs : 0);

export function timingOf({ quick }: Habits, answer: Answer): Timing {
  const [quickMs] = quick[answer.how];
  const ms = thinkingMs(answer);
  return {
    direct: clamp((quickMs + WORKED_OUT_MS - ms) / (WORKED_OUT_MS - RECALL_MS), 0, 1),
    ease: clamp((quickMs + RECALL_MS - ms) / (RECALL_MS - 0.35 * quickMs), 0, 1),
  };
}

export function withResult(habits: Habits, correct: boolean): Habits {
  const spare = habits.spareMisses + T.missShare - Number(!correct);
  return {
    ...habits,
    form: lerp(habits.form, Number(correct), FORM_WEIGHT),
    spareMisses: clamp(spare, SPARE_MISSES.least, SPARE_MISSES.most),
  };
}

/** Tracks a low quantile of right answers' times, in steps that shrink as they add up. */
export function withTime(habits: Habits, answer: Answer): Habits {
  const [quickMs, answers] = habits.quick[answer.how];
  const stride = Math.max(0.03, 0.5 / Math.sqrt(answers + 1));
  const moved = quickMs * (1 + stride * (QUICK_SHARE - Number(thinkingMs(answer) < quickMs)));
  const quick = [Math.round(clamp(moved, QUICKEST_MS, SLOWEST_QUICK_MS)), answers + 1] as const;
  return { ...habits, quick: { ...habits.quick, [answer.how]: quick } };
}

export function withFirstMeeting(habits: Habits, operation: Operation, recalled: number): Habits {
  const share = lerp(habits.headStart[operation], recalled, HEAD_START_WEIGHT);
  return { ...habits, headStart: { ...habits.headStart, [operation]: share } };
}

/** `surprise` is how much better a review went than was expected, from −1 to 1. */
export function withReview(habits: Habits, surprise: number): Habits {
  return { ...habits, retention: clamp(habits.retention * (1 + T.retentionRate * surprise), 0.3, 3) };
}
