import { OPERATIONS, type Operation } from '../../arithmetic/modes';
import type { Sum } from '../../arithmetic/problem';
import { recordOf, sortedBy } from '../../core/lists';
import { range, sum } from '../../core/numbers';
import { cellOf, FACTS, tableSize } from '../../learning/facts';
import { masteryOf, STATUSES, statusOf, type Status, type Try } from '../../learning/mastery';
import type { Summary } from '../../learning/summary';
import { tallyOf } from '../../learning/tally';
import { fluentLimitMs } from '../../learning/totals';
import type { TimeLimit } from '../../record/options';

/** Where a student stands with one fact. */
export interface Mark {
  readonly status: Status;
  /** Misses in the fact's last eight tries, counted up to three. */
  readonly misses: number;
}

/** A value for each fact, in the order of `FACTS`. Facts never asked are left off the end. */
export type ByFact<T = Mark> = Readonly<Record<Operation, readonly T[]>>;

export interface DatedMarks {
  readonly marks: ByFact;
  /** The day on which each fact was last asked. */
  readonly askedOn: ByFact<number>;
}

const MOST_MISSES = 3;
export const UNMET: Mark = { status: 'new', misses: 0 };

export const isMet = ({ status }: Mark = UNMET): boolean => status !== 'new';
export const levelOf = (status: Status): number => STATUSES.indexOf(status);

const EVERY_MARK: readonly Mark[] = range(0, MOST_MISSES).flatMap((misses) =>
  STATUSES.map((status) => ({ status, misses })),
);

/** A mark takes four bits: two for its misses, and two for its status. Reports that were handed in rely on this. */
export const packMark = ({ status, misses }: Mark): number => 4 * misses + levelOf(status);
export const unpackMark = (bits: number): Mark => EVERY_MARK[bits % EVERY_MARK.length] ?? UNMET;

export const upToLastMet = (marks: readonly Mark[]): Mark[] =>
  marks.slice(0, marks.map(isMet).lastIndexOf(true) + 1);

export function datedMarksOf({ mastery, totals }: Summary, timeLimit: TimeLimit): DatedMarks {
  const limitMs = fluentLimitMs(totals, timeLimit);
  const triesAt = (fact: Sum): readonly Try[] => masteryOf(mastery, fact)?.recent ?? [];
  const markOf = (fact: Sum): Mark => ({
    status: statusOf(masteryOf(mastery, fact), limitMs),
    misses: Math.min(MOST_MISSES, triesAt(fact).filter(([, correct]) => !correct).length),
  });
  const marks = recordOf(OPERATIONS, (operation) => upToLastMet(FACTS[operation].map(markOf)));
  const askedOn = recordOf(OPERATIONS, (operation) =>
    FACTS[operation].slice(0, marks[operation].length).map((fact) => triesAt(fact).slice(-1)[0]?.[0] ?? 0),
  );
  return { marks, askedOn };
}

/** Combines two devices' marks. The later wins if it is higher or has misses; a few right tries lower nothing. */
function followedBy(earlier: Mark, later: Mark): Mark {
  const lead = levelOf(later.status) - levelOf(earlier.status);
  return troubleOfMark(later) > 0 || lead > 0 || (lead === 0 && later.status !== 'learning')
    ? later
    : earlier;
}

/** One mark for each fact. `devices` are in the order of their last answers, which breaks a tie within one day. */
export function combineMarks(devices: readonly DatedMarks[], today: number): ByFact {
  if (devices.length === 1 && devices[0]) return devices[0].marks;
  return recordOf(OPERATIONS, (operation) => {
    const length = Math.max(0, ...devices.map(({ marks }) => marks[operation].length));
    return Array.from({ length }, (_, place) => {
      const dayIn = ({ askedOn }: DatedMarks): number => askedOn[operation][place] ?? 0;
      return sortedBy(devices, (device) => (dayIn(device) > today ? 0 : dayIn(device)))
        .map(({ marks }) => marks[operation][place] ?? UNMET)
        .reduce(followedBy);
    });
  });
}

function markAt(marks: ByFact, fact: Sum): Mark {
  const [row, column] = cellOf(fact);
  return marks[fact.operation][(row - 1) * tableSize(fact.operation) + column - 1] ?? UNMET;
}

export function statusIn({ marks }: Pick<DatedMarks, 'marks'>, fact: Sum): Status {
  return markAt(marks, fact).status;
}

/** A fact's recent misses, or 0 once it is known again. */
export const troubleOfMark = ({ status, misses }: Mark = UNMET): number =>
  status === 'learning' ? misses : 0;

export function troubleWith({ marks }: Pick<DatedMarks, 'marks'>, fact: Sum): number {
  return troubleOfMark(markAt(marks, fact));
}

/** Fluent facts count as known too. */
export function knownIn({ marks }: Pick<DatedMarks, 'marks'>): { known: number; fluent: number } {
  const tallies = OPERATIONS.map((operation) => tallyOf(marks[operation].map(({ status }) => status)));
  return recordOf(['known', 'fluent'], (status) => sum(tallies.map((tally) => tally[status])));
}
