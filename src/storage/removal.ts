// Takes records off this device alone. Unlike a deletion, it leaves no note, and they can be pulled again.
import { groupBy } from '../core/lists';
import { keyOf, NOBODY } from '../record/change';
import { erase } from './apply';
import { chooseStudent, chosenId, GUEST_ID, isGuest } from './current';
import { rangeOf, type Writing } from './database';
import { device, updateDevice } from './device';
import { readHead } from './log';
import { directory } from './memory';
import { readKeys, readUnsent, type RecordKey } from './unsent';

export async function removeRecords(transaction: Writing, keys: readonly RecordKey[]): Promise<void> {
  await Promise.all(
    keys.flatMap(({ kind, owner, id }) => [
      kind === 'round'
        ? transaction.objectStore('rounds').delete([owner, id])
        : transaction.objectStore('records').delete([kind, owner, id]),
      transaction.objectStore('log').delete([owner, kind, id]),
      transaction.objectStore('unsent').delete([owner, kind, id]),
    ]),
  );
  const head = await readHead(transaction);
  if (head) await transaction.objectStore('head').put({ ...head, removals: head.removals + 1 }, 'head');
}

/**
 * Removes the records that the school has acknowledged and that are not `isNeeded`. A student with unsent work
 * keeps their own record, without which it would be out of reach. Returns whether anything went.
 */
export async function removeAcknowledged(
  transaction: Writing,
  isNeeded: (key: RecordKey) => boolean,
): Promise<boolean> {
  const [keys, unsent] = await Promise.all([readKeys(transaction), readUnsent(transaction)]);
  const kept = new Set(
    unsent.flatMap((key) => [keyOf(key), keyOf({ ...key, kind: 'student', id: key.owner })]),
  );
  const isGoing = (key: RecordKey): boolean => !kept.has(keyOf(key)) && !isNeeded(key);
  const touched = [...groupBy(keys, ({ owner }) => owner)].filter(([, own]) => own.some(isGoing));
  if (touched.length === 0) return false;

  const whole = new Set(
    touched.flatMap(([owner, own]) => (owner !== NOBODY && own.every(isGoing) ? owner : [])),
  );
  const parts = touched.filter(([owner]) => !whole.has(owner));
  await erase(transaction, [...whole]);
  await Promise.all(parts.map(([owner]) => transaction.objectStore('summaries').delete(rangeOf(owner))));
  await removeRecords(
    transaction,
    parts.flatMap(([, own]) => own.filter(isGoing)),
  );
  return true;
}

/** Drops from the device's settings the ids of students who are no longer here. */
export function forgetAbsentStudents(): void {
  const isHere = (id: string): boolean => isGuest(id) || directory.peek().byId.has(id);
  const { lastStudentId, partners, cameByCard } = device.peek();
  if (!isHere(chosenId.peek())) chooseStudent(GUEST_ID);
  updateDevice({
    lastStudentId: lastStudentId !== null && isHere(lastStudentId) ? lastStudentId : null,
    partners: Object.fromEntries(Object.entries(partners).filter((pair) => pair.every(isHere))),
    cameByCard: cameByCard.filter(isHere),
  });
}
