import { OPERATIONS, type Operation } from '../arithmetic/modes';
import { sortedBy } from '../core/lists';
import { sum } from '../core/numbers';
import { isTaughtAtSchool, isYoung, lessonRank, placeInOrder, type MissionSettings } from './curriculum';
import { isDue, isOwed, survey, type Outlook, type Survey } from './estimate';
import { foundationOf } from './facts';
import { isKnown } from './mastery';
import type { Moment } from './memory';
import type { Summary } from './summary';
import { T } from './tune';

/** What a student could do next. Each list has the most needed first. */
export interface Agenda {
  /** The operations that they are ready for. */
  readonly open: readonly Operation[];
  /** Every fact of those operations, and any other that they have met. */
  readonly all: readonly Outlook[];
  /** Missed when last practised. */
  readonly owed: readonly Outlook[];
  readonly due: readonly Outlook[];
  /** Questions that would tell most about where the student stands, while that is not known. */
  readonly probes: readonly Outlook[];
  /** Facts not met and not surely known, in the order of teaching, for up to two operations. */
  readonly lessons: readonly (readonly Outlook[])[];
}

/** The share of an operation's facts that a student must recall to build on it. */
const READY = 0.7;
/** A student who knows this many facts of an operation has started it, ready or not. */
const STARTED = 8;
const PROBES = 4;
const FAILURES_TO_PLACE = 2;
/** A probe is pitched a little on the kind side of even. */
const PROBE_CHANCE = 0.6;

function probesOf({ outlooks, findings }: Survey): Outlook[] {
  const failures = findings.filter((finding) => finding < 0.5).length;
  if (findings.length >= PROBES || failures >= FAILURES_TO_PLACE) return [];
  const unmet = outlooks.filter(({ mastery }) => !mastery);
  return sortedBy(unmet, ({ recall }) => Math.abs(recall - PROBE_CHANCE));
}

function lessonsOf({ outlooks }: Survey, settings: MissionSettings): Outlook[] {
  const { tableOrder } = settings;
  // A table that a teacher asks for is gone through, even where the child seems to have it.
  const needed = outlooks.filter(
    ({ fact, mastery, recall }) =>
      !mastery && (recall < T.sure || placeInOrder(fact, tableOrder) !== undefined),
  );
  const ranked = needed.map((outlook) => ({
    outlook,
    rank: lessonRank(outlook.fact, tableOrder) + (outlook.recall > T.hardFirst && T.hardFirst ? 1000 : 0),
  }));
  return sortedBy(ranked, ({ rank }) => rank).map(({ outlook }) => outlook);
}

export function agendaOf({ mastery }: Summary, settings: MissionSettings, { at, today }: Moment): Agenda {
  const { operations, schoolYear, placeAgainAt } = settings;
  // A request from a clock that is ahead must not keep a child in placement until that day comes.
  const since = placeAgainAt > 0 && placeAgainAt <= at ? placeAgainAt : -Infinity;
  const surveys = new Map<Operation, Survey>();
  const open: Operation[] = [];
  for (const operation of OPERATIONS.filter((each) => operations.includes(each))) {
    const own = survey(mastery, operation, today, schoolYear, since);
    surveys.set(operation, own);
    const foundation = foundationOf(operation, operations);
    const below = (foundation && open.includes(foundation) && surveys.get(foundation)?.outlooks) || [];
    const isOpen =
      !foundation ||
      isTaughtAtSchool(operation, settings) ||
      sum(below.map(({ recall }) => recall)) > READY * below.length ||
      own.outlooks.filter((outlook) => isKnown(outlook.mastery)).length >= STARTED;
    if (isOpen) open.push(operation);
  }

  const opened = open.flatMap((operation) => surveys.get(operation) ?? []);
  const all = [...surveys].flatMap(([operation, { outlooks }]) =>
    open.includes(operation) ? outlooks : outlooks.filter((outlook) => isOwed(outlook, today)),
  );
  const weakestFirst = (outlooks: Outlook[]): Outlook[] => sortedBy(outlooks, ({ recall }) => recall);
  const lessons = opened.map((each) => lessonsOf(each, settings)).filter((list) => list.length > 0);
  return {
    open,
    all,
    owed: weakestFirst(all.filter((outlook) => isOwed(outlook, today))),
    due: weakestFirst(all.filter((outlook) => isDue(outlook) && !isOwed(outlook, today))),
    probes: isYoung(settings) ? [] : opened.flatMap(probesOf),
    lessons: lessons.slice(0, 2),
  };
}
