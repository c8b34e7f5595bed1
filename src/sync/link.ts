// Who is signed in on this device. It is stored with the records, so a cursor never outlives what it stands for.
import { signal } from '@preact/signals';
import { createId, ROUND_ID_LENGTH } from '../record/ids';
import type { ReplyOf } from '../school/route';
import type { currentTeacher } from '../school/routes/accounts';
import type { linkDevice } from '../school/routes/devices';
import { NO_CURSOR, type Cursor, type Mark } from '../school/routes/sync';
import { read, transact, type Reading, type Writing } from '../storage/database';
import { catchUp } from '../storage/log';
import { tellOtherTabs } from '../storage/other-tabs';
import { markAllUnsent } from '../storage/unsent';
import { secureRandom } from '../system/secure-random';

export type Teacher = ReplyOf<typeof currentTeacher>;
export type SharedDevice = ReplyOf<typeof linkDevice>;

interface Place {
  /** It is new whenever the device has removed something, so that the server leaves out nothing on its account. */
  readonly source: string;
  readonly cursor: Cursor;
}

interface Syncing extends Place {
  /** The teacher's or the student's. */
  readonly id: string;
  /** Its first pull has finished. */
  readonly isLoaded: boolean;
  /** The server no longer takes its credential. */
  readonly isShutOut: boolean;
}

export interface TeacherAccount extends Syncing {
  readonly role: 'teacher';
  readonly teacher: Teacher;
  readonly token?: undefined;
}

export interface StudentAccount extends Syncing {
  readonly role: 'student';
  readonly way: 'card' | 'pictures';
  readonly token?: string;
  /** Pictures that were tapped with no network, and are yet to be checked. */
  readonly tries: readonly number[][];
  /** Signed out, and kept only until their work is acknowledged. */
  readonly hasLeft: boolean;
}

export type Account = TeacherAccount | StudentAccount;

export interface Link {
  readonly accounts: readonly Account[];
  readonly shared?: SharedDevice;
  readonly mark?: Mark;
  /** A teacher signed out with no network, and only the server can end their cookie. */
  readonly owesSignOut?: boolean;
}

const UNLINKED: Link = { accounts: [] };

export const link = signal(UNLINKED);

export const newSource = (): string => createId(ROUND_ID_LENGTH, secureRandom);
export const fromTheStart = (): Place => ({ source: newSource(), cursor: NO_CURSOR });
export const isPresent = (account: Account): boolean => account.role === 'teacher' || !account.hasLeft;

export function withAccount(
  held: Link,
  id: string,
  changes: Partial<Syncing> | Partial<StudentAccount>,
): Link {
  const accounts = held.accounts.map((one) => (one.id === id ? ({ ...one, ...changes } as Account) : one));
  return { ...held, accounts };
}

export const without = (held: Link, id: string): Link => ({
  ...held,
  accounts: held.accounts.filter((account) => account.id !== id),
});

async function readLink(transaction: Reading): Promise<Link | undefined> {
  const stored = (await transaction.objectStore('school').get('link')) as Link | undefined;
  return Array.isArray(stored?.accounts) ? stored : undefined;
}

function show(stored: Link): void {
  if (JSON.stringify(stored) !== JSON.stringify(link.peek())) link.value = stored;
}

export async function loadLink(): Promise<Link> {
  show((await read(readLink)) ?? UNLINKED);
  return link.peek();
}

const isInUse = ({ accounts, shared, owesSignOut }: Link): boolean =>
  accounts.length > 0 || shared !== undefined || owesSignOut === true;

/** One transaction, in which `change` may write records too. All that a device holds when it is first linked is unsent. */
export async function updateLink(
  change: (held: Link, transaction: Writing) => Link | Promise<Link>,
): Promise<void> {
  const updated = await transact(async (transaction) => {
    const held = await readLink(transaction);
    if (!held) await markAllUnsent(transaction, () => true);
    const next = await change(held ?? UNLINKED, transaction);
    if (isInUse(next)) await transaction.objectStore('school').put(next, 'link');
    else
      await Promise.all((['school', 'unsent'] as const).map((name) => transaction.objectStore(name).clear()));
    return isInUse(next) ? next : UNLINKED;
  });
  tellOtherTabs();
  await catchUp();
  show(updated);
}
