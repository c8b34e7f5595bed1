import { OPERATIONS } from '../arithmetic/modes';
import { digestOf, type Digest } from '../classroom/figures/digest';
import { packMark, unpackMark, type ByFact } from '../classroom/figures/marks';
import { recordOf } from '../core/lists';
import type { Summary } from '../learning/summary';
import { holdsAt, type Reach } from '../learning/timeline';
import type { TimeLimit } from '../record/options';
import { today } from '../system/clock';
import type { Reading, Writing } from './schema';
import { readPart, writePart, type Basis } from './summary-store';

/** The marks are packed, since a school has some 100,000 of them to read before its grid can be drawn. */
interface StoredDigest extends Omit<Digest, 'marks'> {
  readonly marks: ByFact<number>;
  readonly reach: Reach;
}

export const digestFrom = (summary: Summary, timeLimit: TimeLimit): Digest =>
  digestOf(summary, timeLimit, today());

/** A student's stored digest, which is all that a dashboard reads. Undefined once a new answer has outdated it. */
export async function readDigest(
  transaction: Reading,
  basis: Basis,
  timeLimit: TimeLimit,
): Promise<Digest | undefined> {
  const stored = await readPart(transaction, basis.id, 'digest', [basis.numbers, timeLimit]);
  if (!stored) return undefined;
  const { reach, marks, ...rest } = stored as StoredDigest;
  if (!holdsAt(reach, Date.now())) return undefined;
  return { ...rest, marks: recordOf(OPERATIONS, (operation) => marks[operation].map(unpackMark)) };
}

export async function writeDigest(
  transaction: Writing,
  basis: Basis,
  summary: Summary,
  timeLimit: TimeLimit,
): Promise<void> {
  const digest = digestFrom(summary, timeLimit);
  const marks = recordOf(OPERATIONS, (operation) => digest.marks[operation].map(packMark));
  const value: StoredDigest = { ...digest, marks, reach: summary.totals.reach };
  await writePart(transaction, basis.id, 'digest', [basis.numbers, timeLimit], value);
}
