// What screens show of the school.
import { batch, computed, signal } from '@preact/signals';
import { unique, uniqueBy } from '../core/lists';
import { keyOf } from '../record/change';
import type { Edits } from '../record/edits';
import type { Objection } from '../school/objections';
import { stuckCountIn } from '../school/sync/stuck';
import { current } from '../storage/current';
import { read } from '../storage/database';
import { readRecords } from '../storage/log';
import { hasUnsaved } from '../storage/save-state';
import type { RecordKey } from '../storage/unsent';
import { isPresent, link, type StudentAccount, type TeacherAccount } from './link';
import { owedBy } from './outgoing';

export type SyncState = 'synced' | 'waiting' | 'offline' | 'signed-out';
export type Refused = RecordKey & { readonly objection: Objection };

/** `isShutOut` says that their session has ended, and `isLoaded` that their classes have arrived. */
export const teacherAccount = computed(() =>
  link.value.accounts.find((account): account is TeacherAccount => account.role === 'teacher'),
);

/** Those who are signed in here. One whose card was replaced `isShutOut`, and plays on with their work kept. */
export const studentAccounts = computed(() =>
  link.value.accounts.filter(
    (account): account is StudentAccount => account.role === 'student' && !account.hasLeft,
  ),
);

export const sharedDevice = computed(() => link.value.shared);

export const currentAccount = computed(() =>
  studentAccounts.value.find(({ id }) => current.value.ids.includes(id)),
);

/** By account: the records that the school does not have, with those that it has refused. */
const unsentCounts = signal<ReadonlyMap<string, number>>(new Map());
export const refused = signal<readonly Refused[]>([]);
/** For a teacher: students who have refused work on a device of their own. */
export const stuckStudentIds = signal<readonly string[]>([]);

export const isUnreachable = signal(false);
/** This page has heard from the school since it opened, and has nothing newly saved to count. */
export const isSettled = signal(false);
/** From 0 to 1 while a push or a pull takes several pages. */
export const syncProgress = signal<number | undefined>(undefined);

export const syncState = computed((): SyncState => {
  const own = currentAccount.value ?? teacherAccount.value;
  const working = link.value.accounts.filter(({ isShutOut }) => !isShutOut);
  if (own?.isShutOut || working.length === 0) return 'signed-out';
  if (isUnreachable.value) return 'offline';
  // Work that another child has left here is nothing to whoever is signed in now.
  const isBehind = (own ? [own] : working).some(
    (one) => (isPresent(one) && !one.isLoaded) || (unsentCounts.value.get(one.id) ?? 0) > 0,
  );
  return isBehind || syncProgress.value !== undefined || !isSettled.value || hasUnsaved.value
    ? 'waiting'
    : 'synced';
});

export async function countUnsent(): Promise<void> {
  const lists = await Promise.all(
    link.peek().accounts.map(async (account) => [account.id, await owedBy(account)] as const),
  );
  const notes = teacherAccount.peek() ? await read((transaction) => readRecords(transaction, 'stuck')) : [];
  batch(() => {
    unsentCounts.value = new Map(lists.map(([id, owed]) => [id, owed.length]));
    refused.value = uniqueBy(
      lists.flatMap(([, owed]) => owed),
      keyOf,
    ).flatMap(({ kind, owner, id, objection }) => (objection ? { kind, owner, id, objection } : []));
    stuckStudentIds.value = unique(
      notes.flatMap(({ owner, body }) => (stuckCountIn(body as Edits) > 0 ? owner : [])),
    );
  });
}
