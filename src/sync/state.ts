// What screens show of the school.
import { computed, signal } from '@preact/signals';
import { uniqueBy } from '../core/lists';
import { keyOf } from '../record/change';
import type { Objection } from '../school/sync/objections';
import { current } from '../storage/current';
import { hasUnsaved } from '../storage/save-state';
import type { RecordKey } from '../storage/unsent';
import { isPresent, link, type StudentAccount, type TeacherAccount } from './link';
import { unsentOf } from './outgoing';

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

/** Records that the school does not have, with those that it has refused. */
export const unsentCount = signal(0);
export const refused = signal<readonly Refused[]>([]);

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
  const isLoading =
    syncProgress.value !== undefined || working.some((one) => isPresent(one) && !one.isLoaded);
  return isLoading || !isSettled.value || hasUnsaved.value || unsentCount.value > 0 ? 'waiting' : 'synced';
});

export async function countUnsent(): Promise<void> {
  const { accounts } = link.peek();
  const lists = await Promise.all(
    accounts.map(async (account) =>
      (await unsentOf(account))
        .map((one) => ({ ...one, objection: one.objections[account.role] as Objection | undefined }))
        // A teacher's setting on a child's device is none of the child's work, and nothing that they can act on.
        .filter(({ objection }) => objection !== 'teachers-only'),
    ),
  );
  const all = uniqueBy(lists.flat(), keyOf);
  unsentCount.value = all.length;
  refused.value = all.flatMap(({ kind, owner, id, objection }) =>
    objection ? { kind, owner, id, objection } : [],
  );
}
