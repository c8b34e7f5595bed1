// Which records a school server has not acknowledged as they stand.
import { CHANGE_VERSION, type Change } from '../record/change';
import { salvageChange } from '../record/salvage';
import { isCount, isMapOf, isText, readSettings, setting, type ValuesOf } from '../record/settings';
import { rangeOf, type Reading, type Writing } from './database';

export type RecordKey = Pick<Change, 'kind' | 'owner' | 'id'>;

const UNSENT = {
  /** Its number in the log, which tells whether it has changed since it was read for sending. */
  number: setting(0, isCount),
  /** Why it was refused, by the role that sent it. */
  objections: setting<Record<string, string>>({}, isMapOf(isText)),
};

export type Unsent = RecordKey & ValuesOf<typeof UNSENT>;

const keyIn = ({ owner, kind, id }: RecordKey): [string, string, string] => [owner, kind, id];

export async function markUnsent(transaction: Writing, key: RecordKey, number: number): Promise<void> {
  await transaction.objectStore('unsent').put({ number }, keyIn(key));
}

/** From the records themselves, since release 1's rounds are in no log. */
export async function readKeys(transaction: Reading): Promise<RecordKey[]> {
  const [records, rounds] = await Promise.all([
    transaction.objectStore('records').getAllKeys(),
    transaction.objectStore('rounds').getAllKeys(),
  ]);
  return [
    ...records.map(([kind, owner, id]) => ({ kind, owner, id })),
    ...rounds.map(([owner, id]) => ({ kind: 'round', owner, id })),
  ];
}

export async function markAllUnsent(
  transaction: Writing,
  isWanted: (key: RecordKey) => boolean,
): Promise<void> {
  const keys = (await readKeys(transaction)).filter(isWanted);
  await Promise.all(keys.map((key) => markUnsent(transaction, key, 0)));
}

/** Without `owners`, everyone's. */
export async function readUnsent(transaction: Reading, owners?: readonly string[]): Promise<Unsent[]> {
  const store = transaction.objectStore('unsent');
  const found = (owners?.map((owner) => rangeOf(owner)) ?? [undefined]).map(async (range) => {
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map(([owner, kind, id], index) => ({
      owner,
      kind,
      id,
      ...readSettings(UNSENT, values[index]),
    }));
  });
  return (await Promise.all(found)).flat();
}

/** Undefined for one that has been erased, or whose key is damaged. */
export async function readRecord(
  transaction: Reading,
  { kind, owner, id }: RecordKey,
): Promise<Change | undefined> {
  const body = await (kind === 'round'
    ? transaction.objectStore('rounds').get([owner, id])
    : transaction.objectStore('records').get([kind, owner, id]));
  return body === undefined ? undefined : salvageChange({ version: CHANGE_VERSION, kind, owner, id, body });
}

/** Notes the server's answer, unless the record has changed since. With no `objections`, it is acknowledged. */
export async function settle(
  transaction: Writing,
  sent: Unsent,
  objections?: Unsent['objections'],
): Promise<void> {
  const store = transaction.objectStore('unsent');
  const stored = await store.get(keyIn(sent));
  if (stored === undefined || readSettings(UNSENT, stored).number !== sent.number) return;
  await (objections
    ? store.put({ number: sent.number, objections }, keyIn(sent))
    : store.delete(keyIn(sent)));
}
