// Keeps this tab's memory in step with the database, by the numbered log of changed keys.
import { signal } from '@preact/signals';
import { changeOf, type Change, type EditedKind } from '../record/change';
import { createId, STUDENT_ID_LENGTH } from '../record/ids';
import { isCount, isText, readSettings, setting, type ValuesOf } from '../record/settings';
import { salvageEdits } from '../record/student';
import { secureRandom } from '../system/secure-random';
import { rangeOf, read, type Reading } from './database';
import { deletionOf, remember } from './memory';
import { waitingChanges } from './waiting';

const HEAD = {
  deviceId: setting('', isText),
  number: setting(0, isCount),
  /** Rises when records are removed, which the log cannot list. */
  removals: setting(0, isCount),
};
export type Head = ValuesOf<typeof HEAD>;

/** Undefined until something has been written. */
export async function readHead(transaction: Reading): Promise<Head | undefined> {
  const head = readSettings(HEAD, await transaction.objectStore('head').get('head'));
  return head.deviceId ? head : undefined;
}

export const newDeviceId = (): string => createId(STUDENT_ID_LENGTH, secureRandom);

let seen: Head | undefined;
let unsavedDeviceId = newDeviceId();

/** It lives in the database, so a device that has been wiped is another device. */
export const deviceId = (): string => seen?.deviceId ?? unsavedDeviceId;

/** Gives each device's files names of their own. */
export const deviceTag = (): string => deviceId().slice(0, 4);

/** To a student who was deleted here and brought back, this is another device too. */
export function deviceOf(studentId: string): string {
  return [deviceId(), deletionOf(studentId).deleted?.[0]].filter(Boolean).join('-');
}

/** The database was emptied while this page was open. */
export const wasCleared = signal(false);

/** Told whose rounds have changed, or nothing where anyone's may have. */
type Listener = (studentIds?: ReadonlySet<string>) => void;
const listeners = new Set<Listener>();

/** Returns a way to stop. */
export function onRoundsChanged(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const tellRoundsChanged: Listener = (studentIds) =>
  listeners.forEach((listener) => listener(studentIds));

/** Without a kind, every record but the rounds. */
export async function readRecords(transaction: Reading, kind?: string): Promise<Change[]> {
  const store = transaction.objectStore('records');
  const range = kind === undefined ? undefined : rangeOf(kind);
  const [keys, bodies] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return keys.map((key, index) => changeOf(...key, salvageEdits(key[0], bodies[index])));
}

/** Only the teacher's area asks for reports. */
const followed = new Set<EditedKind>(['deletion', 'class', 'student', 'assignment']);
const loaded = new Set<EditedKind>();

async function changedSince(transaction: Reading, number: number) {
  const keys = await transaction
    .objectStore('log')
    .index('number')
    .getAllKeys(IDBKeyRange.lowerBound(number, true));
  const records = keys
    .filter(([, kind]) => loaded.has(kind as EditedKind))
    .map(async ([owner, kind, id]) =>
      changeOf(
        kind,
        owner,
        id,
        salvageEdits(kind, await transaction.objectStore('records').get([kind, owner, id])),
      ),
    );
  const studentIds = keys.flatMap(([owner, kind, id]) =>
    kind === 'round' ? owner : kind === 'deletion' ? id : [],
  );
  return { records: await Promise.all(records), studentIds: new Set(studentIds) };
}

/** Reads what has changed since it last ran, and the whole of any kind that is not in memory yet. */
export function catchUp(...kinds: EditedKind[]): Promise<void> {
  kinds.forEach((kind) => followed.add(kind));
  return read(async (transaction) => {
    const since = seen;
    const head = await readHead(transaction);
    const isEmptied = since !== undefined && since.deviceId !== head?.deviceId;
    const afresh = isEmptied || (since !== undefined && since.removals !== head?.removals);
    const missing = [...followed].filter((kind) => afresh || !loaded.has(kind));
    const whole = await Promise.all(missing.map((kind) => readRecords(transaction, kind)));
    const changed =
      afresh || loaded.size === 0 ? undefined : await changedSince(transaction, since?.number ?? 0);

    if (seen === since) seen = head;
    missing.forEach((kind) => loaded.add(kind));
    remember([...whole.flat(), ...(changed?.records ?? []), ...waitingChanges()], { afresh });
    if (isEmptied) [wasCleared.value, unsavedDeviceId] = [true, newDeviceId()];
    if (changed?.studentIds.size !== 0) tellRoundsChanged(changed?.studentIds);
  });
}

/** Moves on past this tab's own write. Returns false where another came first, or the database is another. */
export function skipOwn(before: Head | undefined, after: Head): boolean {
  const isNext = loaded.size > 0 && before?.deviceId === seen?.deviceId && before?.number === seen?.number;
  if (isNext) seen = after;
  return isNext;
}
