import type { Operation } from '../arithmetic/modes';
import type { Sum } from '../arithmetic/problem';
import { sortedBy } from '../core/lists';
import { clamp } from '../core/numbers';
import type { Answer, Shown } from '../record/round';
import { isFact, relativesOf, reverseOf, topicOf } from './facts';
import { timingOf, withFirstMeeting, withResult, withReview, withTime, type Habits } from './habits';
import { afterAnswer, afterShowing, recallChance, type Memory } from './memory';

export const STATUSES = ['new', 'learning', 'known', 'fluent'] as const;
export type Status = (typeof STATUSES)[number];

export type Try = readonly [day: number, correct: boolean, thinkMs: number, typed: boolean];

/** What the record says of one fact or skill. */
export interface Mastery {
  readonly asked: number;
  readonly right: number;
  /** Since the last miss: how unlikely the right answers are by luck, in bits. */
  readonly evidence: number;
  /** Since the last miss: the best typed time on each of the two best days. */
  readonly typed: readonly (readonly [day: number, thinkMs: number])[];
  readonly recent: readonly Try[];
  /** It has been shown since it was last asked. */
  readonly shown?: boolean;
  readonly memory: Memory;
}

export type MasteryMap = Readonly<Record<Operation, Readonly<Record<string, Mastery>>>>;

/** Luck gets this far once in 90 times: three right among five choices, or two typed. */
const KNOWN_EVIDENCE = 6.5;
const TYPED_EVIDENCE = 4;
const RELATIVE_EVIDENCE = 2.5;
const RECENT_TRIES = 8;
/** Below this form a student may be guessing, and from the next they surely are not. */
const TRUSTED_FORM = 0.5;
const GOOD_FORM = 0.75;
/** How much less often a guess than a recall comes in the time of a recall. */
const QUICK_GUESS = 0.4;
const UNASKED = { asked: 0, right: 0, evidence: 0, typed: [], recent: [] };

/** Nothing, for a fact that has only been shown. */
export function masteryOf(map: MasteryMap, sum: Sum): Mastery | undefined {
  const mastery = map[sum.operation][topicOf(sum)];
  return mastery?.asked ? mastery : undefined;
}

export function memoryOf(map: MasteryMap, sum: Sum): Memory | undefined {
  return map[sum.operation][topicOf(sum)]?.memory;
}

export function isKnown(mastery: Mastery | undefined): boolean {
  return (mastery?.evidence ?? 0) >= KNOWN_EVIDENCE;
}

export function statusOf(mastery: Mastery | undefined, limitMs: number): Status {
  if (!mastery) return 'new';
  if (!isKnown(mastery)) return 'learning';
  return mastery.typed.filter(([, thinkMs]) => thinkMs <= limitMs).length >= 2 ? 'fluent' : 'known';
}

/** The sum that an answer is evidence about, if any. */
export function creditedSum(answer: Answer): Sum | undefined {
  if (answer.retry) return undefined;
  if (answer.how !== 'caught') return answer;
  // Letting a number land on the wrong side is a miss, with or without a turn.
  if (!answer.correct) return answer;
  if (!answer.turned) return undefined;
  const side = answer.given ?? 1;
  const quotient = answer.number / side;
  return quotient <= 12 ? { operation: 'mul', left: side, right: quotient } : undefined;
}

/** How unlikely a right answer is by luck, in bits. */
function evidenceOf(answer: Answer): number {
  if (answer.how === 'chosen') return Math.log2(Math.max(1, answer.among));
  if (answer.how !== 'caught') return TYPED_EVIDENCE;
  // The side that faces a number at first is nearly always wrong, so luck chooses among the others.
  const working = answer.sides.filter((side) => answer.number % side === 0).length;
  const bits = Math.max(0, Math.log2((answer.sides.length - 1) / Math.max(1, working)));
  return answer.given === 2 ? bits / 4 : bits;
}

/** What a quick answer gains from its company: a known relative, and a run of facts recalled at first sight. */
function vouchedFor(map: MasteryMap, habits: Habits, fact: Sum, isFirst: boolean): number {
  const headStart = habits.headStart[fact.operation];
  const run = isFirst ? clamp(Math.log2(headStart / (1 - headStart)), 0, KNOWN_EVIDENCE) : 0;
  const hasRelative = relativesOf(fact).some((other) => isKnown(masteryOf(map, other)));
  return run + (hasRelative ? RELATIVE_EVIDENCE : 0);
}

function withTypedTime(typed: Mastery['typed'], day: number, thinkMs: number): Mastery['typed'] {
  const best = Math.min(thinkMs, typed.find(([other]) => other === day)?.[1] ?? thinkMs);
  const days = [...typed.filter(([other]) => other !== day), [day, best] as const];
  return sortedBy(days, ([, time]) => time).slice(0, 2);
}

export function withShown(map: MasteryMap, habits: Habits, shown: Shown, today: number): Mastery {
  const before = map[shown.operation][topicOf(shown)];
  const memory = afterShowing(before?.memory, { at: shown.at, today }, habits.retention);
  return { ...(before ?? UNASKED), shown: true, memory };
}

/** What an answer makes of the sum that it is credited to, and of the student's habits. */
export function withAnswer(
  map: MasteryMap,
  habits: Habits,
  sum: Sum,
  answer: Answer,
  today: number,
): [Mastery, Habits] {
  const previous = map[sum.operation][topicOf(sum)];
  const before = previous ?? UNASKED;
  const { correct, thinkMs } = answer;
  const produced = answer.how === 'typed';
  // Time says nothing of a large sum, which everyone works out.
  const isTimed = isFact(sum);
  const { direct, ease } = isTimed ? timingOf(habits, answer) : { direct: 1, ease: 0 };
  const bits = evidenceOf(answer);
  const expected = previous ? recallChance(previous.memory, today) : habits.headStart[sum.operation];
  const hope = clamp(expected, 0.3, 0.95);
  const recalled = correct ? (direct * hope) / (hope + (1 - hope) * QUICK_GUESS * 2 ** -bits) : 0;
  const reverse = isTimed && !previous ? reverseOf(sum) : undefined;
  const memory = afterAnswer(
    previous?.memory,
    reverse && memoryOf(map, reverse),
    { recalled, ease, produced },
    { at: answer.at, today },
    habits.retention,
  );

  let next = withResult(habits, correct);
  if (isTimed && correct) next = withTime(next, answer);
  if (isTimed && !previous) next = withFirstMeeting(next, sum.operation, correct ? direct : 0);
  if (isTimed && previous && today > previous.memory.day)
    next = withReview(next, (correct ? direct : 0) - expected);

  const recent = [...before.recent.slice(1 - RECENT_TRIES), [today, correct, thinkMs, produced] as const];
  const counted = { asked: before.asked + 1, right: before.right + Number(correct), recent, memory };
  if (!correct) return [{ ...counted, evidence: 0, typed: [] }, next];

  const mayBeGuess = habits.form < TRUSTED_FORM;
  // Repeating what was shown a moment ago proves nothing.
  const isEcho = previous?.shown && previous.memory.day === today;
  const isVouched = habits.form >= GOOD_FORM && ease >= 0.5 && bits >= 1 && before.evidence < KNOWN_EVIDENCE;
  const gained = isEcho
    ? 0
    : mayBeGuess
      ? bits / 2
      : bits + (isVouched ? vouchedFor(map, habits, sum, !previous) : 0);
  const evidence = Math.min(KNOWN_EVIDENCE, before.evidence + gained);
  const typed =
    produced && !mayBeGuess && !isEcho ? withTypedTime(before.typed, today, thinkMs) : before.typed;
  return [{ ...counted, evidence, typed }, next];
}
