import * as v from 'valibot';
import { OPERATIONS } from '../arithmetic/modes';
import { count, finite } from './fields';

/** What a game knows of an answer. For a catch, the operands are the fact that the number was made from. */
const attemptEntries = {
  operation: v.picklist(OPERATIONS),
  left: count,
  right: count,
  missing: v.optional(v.boolean()),
  /** The number chosen or typed, or the side touched. */
  given: v.nullable(count),
  correct: v.boolean(),
  /** Without pauses and steering. */
  thinkMs: count,
  /** Not the first try at this problem. */
  retry: v.optional(v.boolean()),
};

const timeEntries = {
  at: finite,
  /** Rises with each of a student's answers on a device, whatever its clock does. */
  order: finite,
};

const entries = { ...attemptEntries, ...timeEntries };

export const AnswerSchema = v.variant('how', [
  v.object({ ...entries, how: v.literal('chosen'), among: count }),
  v.object({
    ...entries,
    how: v.literal('caught'),
    number: count,
    sides: v.array(count),
    turned: v.boolean(),
  }),
  v.object({ ...entries, how: v.literal('typed'), typingMs: count }),
  v.object({ ...entries, how: v.literal('timeout') }),
]);

export const WAYS_OF_ANSWERING = AnswerSchema.options.map((option) => option.entries.how.literal);

export type Answer = v.InferOutput<typeof AnswerSchema>;

/** A fact that was taught. It is no answer. */
export const ShownSchema = v.object({
  operation: v.picklist(OPERATIONS),
  left: count,
  right: count,
  ...timeEntries,
});

export type Shown = v.InferOutput<typeof ShownSchema>;
export type Stamps = Pick<Answer, keyof typeof timeEntries>;

type Untimed<T> = T extends unknown ? Omit<T, keyof typeof timeEntries> : never;
export type Attempt = Untimed<Answer>;

const OUTCOMES = ['won', 'lost', 'done'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The score by each second of play in which it rose. */
const TrailSchema = v.record(v.pipe(v.string(), v.regex(/^\d{1,6}$/)), count);
export type Trail = v.InferOutput<typeof TrailSchema>;

/** A round without its ids and lists. The defaults stand in for a field that is damaged. */
export const RoundSchema = v.object({
  /** Rises with each save. */
  revision: v.optional(count, 0),
  /** A game, `check`, `placement` or `typing`, or something that only a newer version knows. */
  activity: v.optional(v.string(), ''),
  /** Scores are compared only within one activity and mode. */
  mode: v.optional(v.string(), ''),
  startedAt: v.optional(finite, 0),
  /** Minutes east of Greenwich, so that the student's day is the same on every device. */
  utcOffset: v.optional(finite, 0),
  /** Where it was played. Release 1 did not say. */
  device: v.optional(v.string()),
  activeMs: v.optional(count, 0),
  score: v.optional(count, 0),
  /** The highest level that this round opened up. */
  reached: v.optional(count, 0),
  /** By level. */
  stars: v.optional(v.record(v.string(), count), {}),
  /** Kept in the arcade's modes, for the ghost. */
  trail: v.optional(TrailSchema),
  /** `null` while in play, and for a round that was left. */
  outcome: v.optional(v.nullable(v.picklist(OUTCOMES)), null),
  /** The code of the assignment that this round counts toward. */
  assignment: v.optional(v.string()),
  /** The id of the live lesson in which its right answers are hits. */
  lesson: v.optional(v.string()),
});

export type Round = v.InferOutput<typeof RoundSchema> & {
  id: string;
  studentId: string;
  answers: Answer[];
  shown?: Shown[];
};
