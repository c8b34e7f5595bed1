// What is worked out from a student's rounds, kept so that no screen has to read them.
import { OPERATIONS, type Operation } from '../arithmetic/modes';
import { recordOf } from '../core/lists';
import { SUMMARY_VERSION, type Summary } from '../learning/summary';
import { holdsAt } from '../learning/timeline';
import { crc32 } from '../record/checksum';
import type { Reading, Writing } from './schema';

/** What a summary was made from: the student, and the log number of the latest round under each of their ids. */
export interface Basis {
  readonly id: string;
  readonly numbers: readonly (readonly [id: string, number: unknown])[];
}

export async function readBasis(
  transaction: Reading,
  who: { id: string; ids: readonly string[] },
): Promise<Basis> {
  const store = transaction.objectStore('summaries');
  const numbers = who.ids.map(async (id) => [id, (await store.get([id, 'latest'])) ?? 0] as const);
  return { id: who.id, numbers: await Promise.all(numbers) };
}

export async function writeLatest(transaction: Writing, id: string, number: number): Promise<void> {
  await transaction.objectStore('summaries').put(number, [id, 'latest']);
}

/**
 * Stored parts carry a checksum, as a summary is too rich to validate and one wrong value could break a screen. They
 * are stored as JSON, which is checked as it comes, and is quicker to read than a structured clone.
 */
function checksumOf(json: string, context: unknown): number {
  return crc32(json, crc32(JSON.stringify([SUMMARY_VERSION, context])));
}

/** Reads one stored part. Undefined if it is missing or damaged, or was written with another `context`. */
export async function readPart(
  transaction: Reading,
  id: string,
  part: string,
  context: unknown,
): Promise<unknown> {
  const record = await transaction.objectStore('summaries').get([id, part]);
  const { json, checksum } = (record ?? {}) as Record<string, unknown>;
  return typeof json === 'string' && checksum === checksumOf(json, context) ? JSON.parse(json) : undefined;
}

export function writePart(
  transaction: Writing,
  id: string,
  part: string,
  context: unknown,
  value: unknown,
): Promise<unknown> {
  const json = JSON.stringify(value);
  return transaction.objectStore('summaries').put({ json, checksum: checksumOf(json, context) }, [id, part]);
}

/** Reads a stored summary. Each operation is stored apart, so saving an answer reads only two; the rest are empty. */
export async function readSummary(
  transaction: Reading,
  { id, numbers }: Basis,
  operations: readonly Operation[] = OPERATIONS,
): Promise<Summary | undefined> {
  const parts = await Promise.all([
    readPart(transaction, id, 'totals', numbers),
    ...operations.map((operation) => readPart(transaction, id, operation, null)),
  ]);
  if (parts.includes(undefined)) return undefined;
  const [totals, ...facts] = parts;
  const mastery = recordOf(OPERATIONS, (operation) => facts[operations.indexOf(operation)] ?? {});
  const summary = { totals, mastery } as Summary;
  return holdsAt(summary.totals.reach, Date.now()) ? summary : undefined;
}

export async function writeSummary(
  transaction: Writing,
  { id, numbers }: Basis,
  summary: Summary,
  operations: readonly Operation[] = OPERATIONS,
): Promise<void> {
  await Promise.all([
    writePart(transaction, id, 'totals', numbers, summary.totals),
    ...operations.map((operation) => writePart(transaction, id, operation, null, summary.mastery[operation])),
  ]);
}
