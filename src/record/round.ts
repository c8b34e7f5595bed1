import * as v from 'valibot';
import { OPERATIONS } from '../arithmetic/modes';
import { count, finite, id, laterOf } from './fields';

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

const AnswerSchema = v.variant('how', [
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

export type Answer = v.InferOutput<typeof AnswerSchema>;

/** A fact that was taught. It is no answer. */
const ShownSchema = v.object({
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

export const RoundSchema = v.object({
  id,
  studentId: id,
  /** Rises with each save. A later revision holds all the answers of an earlier one. */
  revision: count,
  /** A game, `check`, `placement` or `typing`, or something that only a newer version knows. */
  activity: v.string(),
  /** Scores are compared only within one activity and mode. */
  mode: v.string(),
  startedAt: finite,
  /** Minutes east of Greenwich, so that the student's day is the same on every device. */
  utcOffset: finite,
  activeMs: count,
  score: count,
  /** The highest level that this round opened up. */
  reached: count,
  /** By level. */
  stars: v.record(v.string(), count),
  /** `null` while in play, and for a round that was left. */
  outcome: v.nullable(v.picklist(OUTCOMES)),
  /** The code of the assignment that this round counts toward. */
  assignment: v.optional(v.string()),
  answers: v.array(AnswerSchema),
  shown: v.optional(v.array(ShownSchema)),
});

export type Round = v.InferOutput<typeof RoundSchema>;

export function mergeRounds(a: Round, b: Round): Round {
  return laterOf(a, b, (round) => round.revision);
}

const SalvageSchema = v.object({ ...RoundSchema.entries, answers: v.array(v.unknown()) });

/** A stored round, without any answer that is damaged. */
export function salvageRound(stored: unknown): Round | undefined {
  const round = v.safeParse(SalvageSchema, stored);
  if (!round.success) return undefined;
  return { ...round.output, answers: round.output.answers.filter((answer) => v.is(AnswerSchema, answer)) };
}
