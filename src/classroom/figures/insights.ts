// What the dashboard works out from snapshots: each student's figures, and the facts that they and their class miss.
import { OPERATIONS, type Operation } from '../../arithmetic/modes';
import type { Sum } from '../../arithmetic/problem';
import { weekStartOf, type Weekday } from '../../core/days';
import { itemAt, recordOf, sortedBy } from '../../core/lists';
import { percent, sum } from '../../core/numbers';
import { FACTS } from '../../learning/facts';
import { familiesOf } from '../../learning/families';
import type { Status } from '../../learning/mastery';
import { isTimed } from '../../learning/check-result';
import { markOf } from './family-marks';
import { isMet, knownIn, levelOf, statusIn, troubleOfMark, troubleWith } from './marks';
import type { Snapshot } from './snapshot';

export interface Figures {
  readonly lastDay: number | null;
  readonly minutes: number;
  /** The percentage of first tries that were right, over the last `ACCURACY_DAYS` days of practice. */
  readonly accuracy: number | null;
  /** How many families are secure. */
  readonly secure: number;
  /** Fluent facts count as known too. */
  readonly known: number;
  readonly fluent: number;
  readonly check: number | null;
}

export const ACCURACY_DAYS = 5;

export function accuracyOf({ days }: Snapshot): number | null {
  const recent = days.slice(-ACCURACY_DAYS);
  const asked = sum(recent.map(({ tries }) => tries));
  return asked > 0 ? percent(sum(recent.map(({ right }) => right)), asked) : null;
}

export function figuresOf(snapshot: Snapshot, today: number, firstWeekday: Weekday = 1): Figures {
  const { lastDay, days, marks, families, checks } = snapshot;
  const week = days.filter(({ day }) => day >= weekStartOf(today, firstWeekday));
  return {
    lastDay,
    minutes: Math.ceil(sum(week.map(({ seconds }) => seconds)) / 60),
    accuracy: accuracyOf(snapshot),
    secure: Object.values(families).filter(({ standing }) => standing === 'secure').length,
    ...knownIn({ marks }),
    check: checks.filter(isTimed).pop()?.score ?? null,
  };
}

const ageOfFact = (fact: Sum): number =>
  Math.min(Number.MAX_SAFE_INTEGER, ...familiesOf(fact).map(({ fromAge }) => fromAge));

/**
 * Facts that were missed lately and are not known again yet. An earlier year's come first, since the check also asks
 * tables that a child has not been taught. Within a year, the worst come first.
 */
export function weakFacts(snapshot: Snapshot): Sum[] {
  const weak = OPERATIONS.flatMap((operation) =>
    FACTS[operation].filter((_, place) => troubleOfMark(snapshot.marks[operation][place]) > 0),
  );
  const worstFirst = sortedBy(weak, (fact) => -troubleWith(snapshot, fact));
  return sortedBy(worstFirst, ageOfFact);
}

/** The operations that have been practised, the one with the most facts met first. */
export function busiestOperations(snapshots: readonly Snapshot[]): Operation[] {
  const met = recordOf(OPERATIONS, (operation) =>
    sum(snapshots.map(({ marks }) => marks[operation].filter(isMet).length)),
  );
  return sortedBy(
    OPERATIONS.filter((operation) => met[operation] > 0),
    (operation) => -met[operation],
  );
}

/** A class knows a fact when this share of it does, and has trouble with one that this share keeps missing. */
const MOST = 0.8;
const SOME = 0.1;

const isTroublesome = (missing: number, all: number): boolean => missing > 0 && missing >= all * SOME;

/** A student's status for a fact. One that was never asked counts as known where its family is secure. */
export function standsOn(snapshot: Snapshot, fact: Sum, families = familiesOf(fact)): Status {
  const status = statusIn(snapshot, fact);
  const isInferred =
    status === 'new' && families.some(({ id }) => markOf(snapshot, id).standing === 'secure');
  return isInferred ? 'known' : status;
}

/** A class's status for a fact. Those who have not met it count too, or a few who are ahead would speak for all. */
export function classStatus(snapshots: readonly Snapshot[], fact: Sum): Status {
  if (isTroublesome(snapshots.filter((snapshot) => troubleWith(snapshot, fact)).length, snapshots.length))
    return 'learning';
  const families = familiesOf(fact);
  const levels = snapshots.map((snapshot) => levelOf(standsOn(snapshot, fact, families)));
  const shareAt = (status: Status): number =>
    levels.filter((level) => level >= levelOf(status)).length / levels.length;
  if (shareAt('fluent') >= MOST) return 'fluent';
  if (shareAt('known') >= MOST) return 'known';
  return shareAt('learning') > 1 - MOST ? 'learning' : 'new';
}

/** The facts that the most students get wrong. The class's map shows each of them as being learnt. */
export function hardestFacts(
  snapshots: readonly Snapshot[],
  count: number,
): { fact: Sum; students: number }[] {
  const tallies = OPERATIONS.flatMap((operation) => {
    const ofFacts = FACTS[operation].map((fact) => ({ fact, students: 0, misses: 0 }));
    for (const { marks } of snapshots)
      marks[operation].forEach((mark, place) => {
        const misses = troubleOfMark(mark);
        if (misses === 0) return;
        const tally = itemAt(ofFacts, place);
        tally.students++;
        tally.misses += misses;
      });
    return ofFacts;
  });
  return tallies
    .filter(({ students }) => isTroublesome(students, snapshots.length))
    .sort((a, b) => b.students - a.students || b.misses - a.misses)
    .slice(0, count);
}
