import { OPERATIONS } from '../arithmetic/modes';
import { crc32 } from '../classroom/checksum';
import { recordOf } from '../core/lists';
import { rebuildSummary, withRound, type Summary } from '../learning/summary';
import { salvageRound, type Round } from '../record/round';
import { rangeOf, withDatabase, type Writing } from './database';

/** Raise this when summaries are derived in a new way: stored ones are then rebuilt from the rounds. */
const SUMMARY_VERSION = 2;

/** A summary is stored in parts, so that saving an answer rewrites only the totals and one operation. */
const PARTS = ['totals', ...OPERATIONS] as const;
type Part = (typeof PARTS)[number];

interface Source {
  get(key: [string, string]): Promise<unknown>;
}

/** A summary is too rich to check field by field, and one wrong value could break a screen for good. */
function checksumOf(value: unknown): number {
  return crc32(JSON.stringify([SUMMARY_VERSION, value]));
}

function isWhole(record: unknown): record is { value: unknown } {
  try {
    const { value, checksum } = record as Record<string, unknown>;
    return checksum === checksumOf(value);
  } catch {
    return false;
  }
}

function partOf(summary: Summary, part: Part): unknown {
  return part === 'totals' ? summary.totals : summary.mastery[part];
}

/** Undefined where any of the parts is missing, damaged or out of date. Other parts come back empty. */
export async function readSummary(
  store: Source,
  studentId: string,
  parts: readonly Part[] = PARTS,
): Promise<Summary | undefined> {
  const records = await Promise.all(parts.map((part) => store.get([studentId, part])));
  const values = new Map<Part, unknown>();
  for (const [index, part] of parts.entries()) {
    const record = records[index];
    if (!isWhole(record)) return undefined;
    values.set(part, record.value);
  }
  const mastery = recordOf(OPERATIONS, (operation) => values.get(operation) ?? {});
  return { totals: values.get('totals'), mastery } as Summary;
}

export async function writeSummary(
  transaction: Writing,
  studentId: string,
  summary: Summary,
  parts: readonly Part[] = PARTS,
): Promise<void> {
  const store = transaction.objectStore('summaries');
  await Promise.all(
    parts.map((part) => {
      const value = partOf(summary, part);
      return store.put({ value, checksum: checksumOf(value) }, [studentId, part]);
    }),
  );
}

export async function readRounds(
  store: { getAll(range: IDBKeyRange): Promise<unknown[]> },
  studentId: string,
): Promise<Round[]> {
  return (await store.getAll(rangeOf(studentId))).flatMap((stored) => salvageRound(stored) ?? []);
}

/**
 * The stored summary, or one rebuilt from the rounds, brought up to date with rounds that are not saved yet.
 * It writes nothing, so it works on a full disk.
 */
export function fetchSummary(studentId: string, unsaved: readonly Round[] = []): Promise<Summary> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['summaries', 'rounds']);
    const rounds = transaction.objectStore('rounds');
    let summary =
      (await readSummary(transaction.objectStore('summaries'), studentId)) ??
      rebuildSummary(await readRounds(rounds, studentId), Date.now());
    for (const round of unsaved) {
      const earlier = salvageRound(await rounds.get([studentId, round.id]));
      if (round.revision > (earlier?.revision ?? -1))
        summary = withRound(summary, round, earlier, Date.now()).summary;
    }
    return summary;
  });
}
