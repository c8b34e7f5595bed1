import { isAdditive, OPERATIONS } from '../arithmetic/modes';
import type { Sum } from '../arithmetic/problem';
import { dayOf, mondayOf } from '../core/days';
import { recordOf } from '../core/lists';
import { clamp, range } from '../core/numbers';
import { compareValues } from '../record/json';
import type { TimeLimit } from '../record/options';
import type { Answer, Round, Shown, Trail } from '../record/round';
import { creditedSum } from './evidence';
import { cellOf, factAt, isFact, topicOf } from './facts';
import { firstHabits, type Habits } from './habits';
import { isKnown, masteryOf, withAnswer, withShown, type Mastery, type MasteryMap } from './mastery';
import { gradeOf, withGrade } from './past';
import { advance, holdsAt, inOrder, isFuture, NO_REACH, type Reach } from './timeline';

export interface Day {
  answers: number;
  right: number;
  activeMs: number;
  /** Right first tries at facts, and their total thinking time. */
  timed: number;
  timedMs: number;
  /** Facts that became known, less those that slipped back. */
  gained: number;
  missions: number;
}

type Tally = Record<string, number>;

export interface Totals {
  answers: number;
  right: number;
  reach: Reach;
  /** The highest of all, which the next answer's must pass. */
  lastOrder: number;
  /** Never one that a clock far ahead gave. */
  lastDay: number | null;
  streak: number;
  bestStreak: number;
  /** Facts that are known now, and the most that ever were: a badge stays once it is earned. */
  known: number;
  mostKnown: number;
  /** Tables that have been known whole, as in `mul/7`, and the day when each first was. */
  tables: Tally;
  habits: Habits;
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
  /** Right answers, by assignment code. */
  assignments: Tally;
  /** The same, by `datedKey` of the code and the week's Monday. */
  weeks: Tally;
  /** By round. */
  checks: Record<string, { at: number; day: number; score: number }>;
  days: Record<number, Day>;
}

/** Everything that screens read about a student. It can always be rebuilt from the rounds. */
export interface Summary {
  readonly totals: Totals;
  readonly mastery: MasteryMap;
}

interface Draft {
  totals: Totals;
  mastery: Record<keyof MasteryMap, Record<string, Mastery>>;
}

export const EMPTY_DAY: Readonly<Day> = {
  answers: 0,
  right: 0,
  activeMs: 0,
  timed: 0,
  timedMs: 0,
  gained: 0,
  missions: 0,
};

/** The modes of a mission's rounds. The end of the last is the end of the mission. */
export const MISSION_MODE = 'mission';
export const LAST_LEG_MODE = 'mission-end';

/** In release 1 every mission ended with typing. */
export const endsMission = ({ mode, activity }: Round): boolean =>
  mode === LAST_LEG_MODE || (activity === 'typing' && mode === MISSION_MODE);

export const datedKey = (what: string, day: number): string => `${what}/${day}`;

export function emptySummary(): Draft {
  return {
    totals: {
      answers: 0,
      right: 0,
      reach: { ...NO_REACH },
      lastOrder: 0,
      lastDay: null,
      streak: 0,
      bestStreak: 0,
      known: 0,
      mostKnown: 0,
      tables: {},
      habits: firstHabits(),
      typedAnswers: 0,
      typingMs: 0,
      rounds: {},
      wins: {},
      best: {},
      reached: {},
      stars: {},
      assignments: {},
      weeks: {},
      checks: {},
      days: {},
    },
    mastery: recordOf(OPERATIONS, () => ({})),
  };
}

export function modeKey({ activity, mode }: Pick<Round, 'activity' | 'mode'>): string {
  return `${activity}/${mode}`;
}

function addTo(tally: Tally, key: string, amount: number): void {
  tally[key] = (tally[key] ?? 0) + amount;
}

function raise(tally: Tally, key: string, value: number): void {
  if (value > (tally[key] ?? 0)) tally[key] = value;
}

function editDay(totals: Totals, day: number): Day {
  return (totals.days[day] = { ...(totals.days[day] ?? EMPTY_DAY) });
}

/** Notes the table of a fact that has just become known, if that completes it. */
function foldTable({ totals, mastery }: Draft, fact: Sum, day: number): void {
  const { operation } = fact;
  const [row] = cellOf(fact);
  const isWhole = (): boolean =>
    range(1, 12).every((column) => isKnown(masteryOf(mastery, factAt(operation, row, column))));
  if (!isAdditive(operation) && isWhole()) totals.tables[`${operation}/${row}`] ??= day;
}

type Place = Pick<Round, 'utcOffset' | 'assignment'>;

export function foldShown({ totals, mastery }: Draft, shown: Shown, round: Place, wasMissed = false): void {
  if (!isFact(shown)) return;
  const [records, topic] = [mastery[shown.operation], topicOf(shown)];
  const moment = { at: shown.at, today: dayOf(shown.at, round.utcOffset) };
  records[topic] = withShown(records[topic], totals.habits, moment, wasMissed);
}

export function foldAnswer(draft: Draft, answer: Answer, round: Place): void {
  const { totals, mastery } = draft;
  const dayNumber = dayOf(answer.at, round.utcOffset);
  const day = editDay(totals, dayNumber);
  const right = Number(answer.correct);
  totals.answers++;
  totals.right += right;
  totals.streak = (totals.streak + 1) * right;
  totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
  day.answers++;
  day.right += right;
  if (round.assignment) {
    const counted = answer.retry ? 0 : right;
    addTo(totals.assignments, round.assignment, counted);
    addTo(totals.weeks, datedKey(round.assignment, mondayOf(dayNumber)), counted);
  }

  const sum = creditedSum(answer);
  // A number that was left to land moves no status, but its fact is then shown, and must come back.
  if (!sum && !answer.correct && !answer.retry) foldShown(draft, answer, round, true);
  if (!sum) return;
  const topic = topicOf(sum);
  const before = mastery[sum.operation][topic];
  const [after, habits] = withAnswer(mastery, totals.habits, sum, answer, dayNumber);
  totals.habits = habits;
  mastery[sum.operation][topic] = after;
  if (!isFact(sum)) return;
  const grade = (record?: Mastery): number => gradeOf(record, (limit) => fluentLimitMs(totals, limit));
  const past = withGrade(before?.past, dayNumber, grade(before), grade(after));
  mastery[sum.operation][topic] = { ...after, past };
  const gained = Number(isKnown(after)) - Number(isKnown(before));
  if (gained > 0) foldTable(draft, sum, dayNumber);
  day.gained += gained;
  totals.known += gained;
  totals.mostKnown = Math.max(totals.mostKnown, totals.known);
  day.timed += right;
  day.timedMs += right * answer.thinkMs;
  if (answer.how === 'typed' && answer.correct && answer.typingMs > 0) {
    totals.typedAnswers++;
    totals.typingMs += answer.typingMs;
  }
}

/** Equal scores are settled alike on every device, whatever order they came in. */
function foldTrail(totals: Totals, key: string, trail: Trail): void {
  const held = totals.ghosts?.[key] ?? {};
  const lead = Math.max(0, ...Object.values(trail)) - Math.max(0, ...Object.values(held));
  if ((lead || compareValues(trail, held)) > 0) totals.ghosts = { ...totals.ghosts, [key]: trail };
}

/** Adds what a round says beside its answers, less what its earlier revision had said. */
function foldRoundFigures(totals: Totals, round: Round, earlier: Round | undefined): void {
  const key = modeKey(round);
  const dayNumber = dayOf(round.startedAt, round.utcOffset);
  const day = editDay(totals, dayNumber);
  day.activeMs += round.activeMs - (earlier?.activeMs ?? 0);
  if (!earlier) addTo(totals.rounds, round.activity, 1);
  raise(totals.best, key, round.score);
  if (round.trail) foldTrail(totals, key, round.trail);
  raise(totals.reached, key, round.reached);
  for (const [level, stars] of Object.entries(round.stars)) raise(totals.stars, `${key}/${level}`, stars);

  if (round.outcome && round.activity === 'check')
    totals.checks[round.id] = { at: round.startedAt, day: dayNumber, score: round.score };
  if (!round.outcome || earlier?.outcome) return;
  if (round.outcome === 'won') addTo(totals.wins, round.activity, 1);
  if (endsMission(round)) day.missions++;
}

function copyOf({ totals, mastery }: Summary): Draft {
  const copy = (value: unknown): unknown => (value && typeof value === 'object' ? { ...value } : value);
  const fields = Object.entries(totals).map(([field, value]) => [field, copy(value)]);
  return {
    totals: Object.fromEntries(fields) as Totals,
    mastery: recordOf(OPERATIONS, (operation) => ({ ...mastery[operation] })),
  };
}

interface Entry {
  readonly stamps: Answer | Shown;
  readonly round: Round;
}

/** What a round holds beyond its earlier revision. */
function entriesOf(round: Round, earlier?: Round): Entry[] {
  const shown = (round.shown ?? []).slice(earlier?.shown?.length);
  return [...shown, ...round.answers.slice(earlier?.answers.length)].map((stamps) => ({ stamps, round }));
}

/** Returns whether each entry came after all that the draft held. */
function foldEntries(draft: Draft, entries: readonly Entry[], now: number): boolean {
  const { totals } = draft;
  let isInOrder = true;
  for (const { stamps, round } of inOrder(entries, now)) {
    if (!advance(totals.reach, stamps, now)) isInOrder = false;
    totals.lastOrder = Math.max(totals.lastOrder, stamps.order);
    if (!isFuture(stamps.at, now))
      totals.lastDay = Math.max(totals.lastDay ?? 0, dayOf(stamps.at, round.utcOffset));
    if ('how' in stamps) foldAnswer(draft, stamps, round);
    else foldShown(draft, stamps, round);
  }
  return isInOrder;
}

/**
 * Brings a summary up to date with a round that carries on from `earlier`. Unless `isExact`, something
 * came out of order, and only a rebuild gives the true summary.
 */
export function withRound(
  summary: Summary,
  round: Round,
  earlier: Round | undefined,
  now: number,
): { summary: Summary; isExact: boolean } {
  const draft = copyOf(summary);
  const isInOrder = foldEntries(draft, entriesOf(round, earlier), now);
  foldRoundFigures(draft.totals, round, earlier);
  return { summary: draft, isExact: isInOrder && holdsAt(summary.totals.reach, now) };
}

/** A function of the set of rounds, and of which of their work `now` puts in the future. */
export function rebuildSummary(rounds: readonly Round[], now: number): Summary {
  const draft = emptySummary();
  foldEntries(
    draft,
    rounds.flatMap((round) => entriesOf(round)),
    now,
  );
  for (const round of rounds) foldRoundFigures(draft.totals, round, undefined);
  return draft;
}

const UNMEASURED_TYPING_MS = 1000;
const ANSWERS_TO_MEASURE_TYPING = 10;

/** The time within which a typed answer counts toward `fluent`. */
export function fluentLimitMs({ typedAnswers, typingMs }: Totals, timeLimit: TimeLimit): number {
  if (timeLimit === null) return Infinity;
  const measured = typedAnswers >= ANSWERS_TO_MEASURE_TYPING;
  return 1000 * timeLimit + (measured ? clamp(typingMs / typedAnswers, 500, 4000) : UNMEASURED_TYPING_MS);
}
