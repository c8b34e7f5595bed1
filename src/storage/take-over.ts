// Saves what an earlier page, or release 1, has left. What was saved already changes nothing, so this can be cut short.
import {
  changesOfAssignment,
  changesOfDeletion,
  changesOfRound,
  changesOfStudent,
} from '../classroom/release-1';
import { changesOfStoredReport } from '../classroom/report';
import type { Change } from '../record/change';
import { isFields } from '../record/json';
import { salvageChange } from '../record/salvage';
import { read, RELEASE_1_STORES, transact } from './database';
import { flush, submit } from './outbox';
import { saveProblem } from './save-state';
import { copiesLeft, takeOverCopy } from './waiting';

const CONVERTERS: Record<(typeof RELEASE_1_STORES)[number], (key: string, stored: unknown) => Change[]> = {
  students: changesOfStudent,
  reports: changesOfStoredReport,
  assignments: (_, stored) => changesOfAssignment(stored),
  deleted: changesOfDeletion,
};

/** Its rounds stay where they are, and each student's summary is rebuilt when it is first needed. */
export async function migrateRelease1(): Promise<void> {
  const changes = await read((transaction) =>
    Promise.all(
      RELEASE_1_STORES.map(async (name) => {
        const store = transaction.objectStore(name);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
        return keys.flatMap((key, index) => CONVERTERS[name](String(key), values[index]));
      }),
    ),
  );
  submit(changes.flat().flatMap((change) => salvageChange(change) ?? []));
  void flush().then(async () => {
    if (saveProblem.peek()) return;
    // If this fails, the next page does it all again.
    await transact((transaction) =>
      Promise.all(RELEASE_1_STORES.map((name) => transaction.objectStore(name).clear())),
    ).catch(() => undefined);
  });
}

/** Release 1 copied a student, or a round with its student inside. */
function changesOfCopy(copy: unknown): unknown[] {
  if (!isFields(copy)) return Array.isArray(copy) ? copy : [];
  if (!('answers' in copy)) return changesOfStudent(String(copy.id), copy);
  const { student, ...round } = copy;
  return [...changesOfCopy(student), ...changesOfRound(round)];
}

export function takeOverCopies(): void {
  submit(
    copiesLeft()
      .flatMap((key) => changesOfCopy(takeOverCopy(key)))
      .flatMap((change) => salvageChange(change) ?? []),
  );
}
