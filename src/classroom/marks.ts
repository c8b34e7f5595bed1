import { OPERATIONS, type Operation } from '../arithmetic/modes';
import type { Sum } from '../arithmetic/problem';
import { recordOf, sortedBy } from '../core/lists';
import { cellOf, FACTS, tableSize } from '../learning/facts';
import { masteryOf, STATUSES, statusOf, type Status } from '../learning/mastery';
import type { Summary } from '../learning/summary';
import { fluentLimitMs } from '../learning/totals';
import type { TimeLimit } from '../record/options';

/** A number for each fact, in the order of `FACTS`. Facts never asked are left off the end. */
export type ByFact = Readonly<Record<Operation, readonly number[]>>;

export interface DatedMarks {
  /** 4 × recent misses + the status. */
  readonly marks: ByFact;
  /** The day on which each fact was last asked. */
  readonly askedOn: ByFact;
}

const MOST_MISSES = 3;

const markOf = (status: Status, misses: number): number =>
  STATUSES.length * Math.min(misses, MOST_MISSES) + STATUSES.indexOf(status);
export const statusOfMark = (mark: number): Status => STATUSES[mark % STATUSES.length] ?? 'new';
const missesOfMark = (mark: number): number => Math.floor(mark / STATUSES.length);

export const withoutTrailingZeros = (numbers: readonly number[]): number[] =>
  numbers.slice(0, numbers.map(Boolean).lastIndexOf(true) + 1);

export function datedMarksOf({ mastery, totals }: Summary, timeLimit: TimeLimit): DatedMarks {
  const limitMs = fluentLimitMs(totals, timeLimit);
  const byFact = (numberOf: (record: ReturnType<typeof masteryOf>) => number): ByFact =>
    recordOf(OPERATIONS, (operation) =>
      withoutTrailingZeros(FACTS[operation].map((fact) => numberOf(masteryOf(mastery, fact)))),
    );
  return {
    marks: byFact((record) =>
      markOf(statusOf(record, limitMs), record?.recent.filter(([, correct]) => !correct).length ?? 0),
    ),
    askedOn: byFact((record) => record?.recent[record.recent.length - 1]?.[0] ?? 0),
  };
}

/** A later miss brings a fact back. Short of that, a device that has seen little of it takes nothing away. */
function followedBy(earlier: number, later: number): number {
  const isMissed = statusOfMark(later) === 'learning' && missesOfMark(later) > 0;
  if (isMissed) return later;
  const lead = (later % STATUSES.length) - (earlier % STATUSES.length);
  return lead > 0 || (lead === 0 && statusOfMark(later) !== 'learning') ? later : earlier;
}

/** `devices` come in the order of their last answers, which settles a fact that two of them asked on one day. */
export function combineMarks(devices: readonly DatedMarks[], today: number): ByFact {
  if (devices.length === 1 && devices[0]) return devices[0].marks;
  return recordOf(OPERATIONS, (operation) => {
    const length = Math.max(0, ...devices.map(({ marks }) => marks[operation].length));
    return Array.from({ length }, (_, place) => {
      const dayIn = ({ askedOn }: DatedMarks): number => askedOn[operation][place] ?? 0;
      return sortedBy(devices, (device) => (dayIn(device) > today ? 0 : dayIn(device)))
        .map(({ marks }) => marks[operation][place] ?? 0)
        .reduce(followedBy);
    });
  });
}

function markAt(marks: ByFact, fact: Sum): number {
  const [row, column] = cellOf(fact);
  return marks[fact.operation][(row - 1) * tableSize(fact.operation) + column - 1] ?? 0;
}

export function statusIn({ marks }: Pick<DatedMarks, 'marks'>, fact: Sum): Status {
  return statusOfMark(markAt(marks, fact));
}

/** For a fact that is not known again yet: its misses among the last eight tries, counted up to three. */
export const troubleOfMark = (mark = 0): number =>
  statusOfMark(mark) === 'learning' ? missesOfMark(mark) : 0;

export function troubleWith({ marks }: Pick<DatedMarks, 'marks'>, fact: Sum): number {
  return troubleOfMark(markAt(marks, fact));
}
