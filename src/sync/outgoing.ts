// What each account has to send, and in which order.
import { sortedBy } from '../core/lists';
import { keyOf, type Change } from '../record/change';
import type { Fields } from '../record/json';
import { carriesOn, ENTRY_LISTS } from '../record/round-merge';
import { asSent } from '../record/salvage';
import { childMayRead } from '../school/sync/child-rights';
import type { Objection } from '../school/objections';
import { read } from '../storage/database';
import { directory } from '../storage/memory';
import { readUnsent, type Unsent } from '../storage/unsent';
import { link, type Account } from './link';

/** Rights on the later kinds come from the earlier ones. */
const FIRST_KINDS = ['class', 'deletion', 'student'];
const rankOf = ({ kind }: Unsent): number =>
  FIRST_KINDS.includes(kind) ? FIRST_KINDS.indexOf(kind) : FIRST_KINDS.length;

export const idsOf = (studentId: string): readonly string[] =>
  directory.peek().byId.get(studentId)?.ids ?? [studentId];

/** A teacher who borrows a shared device leaves the work of other classes' children to those children's accounts. */
function isAnothersWork({ cursor }: Account, { owner }: Unsent): boolean {
  return !(owner in cursor.feeds) && link.peek().accounts.some(({ id, token }) => id === owner && token);
}

export async function unsentOf(account: Account): Promise<Unsent[]> {
  const ids = account.role === 'student' ? idsOf(account.id) : undefined;
  const unsent = await read((transaction) => readUnsent(transaction, ids));
  const own = unsent.filter((one) =>
    ids ? childMayRead({ ids, classIds: [], groups: [] }, one) : !isAnothersWork(account, one),
  );
  return sortedBy(own, rankOf);
}

/** What counts as not saved. A teacher's setting on a child's device is none of the child's work. */
export async function owedBy(account: Account): Promise<(Unsent & { objection?: Objection })[]> {
  return (await unsentOf(account))
    .map((one) => ({ ...one, objection: one.objections[account.role] as Objection | undefined }))
    .filter(({ objection }) => objection !== 'teachers-only');
}

/** The last round that each account's source has had acknowledged, which is the one that may be growing. */
const acknowledged = new Map<string, { source: string; round: Change }>();

export function noteAcknowledged({ id, source }: Account, change: Change): void {
  if (change.kind === 'round') acknowledged.set(id, { source, round: change });
}

export const forgetAcknowledged = (): void => acknowledged.clear();

/** Of a round that has only grown, just the new answers go. */
export function toSend({ id, source }: Account, change: Change): unknown {
  const last = acknowledged.get(id);
  const earlier =
    last?.source === source && keyOf(last.round) === keyOf(change) ? last.round.body : undefined;
  if (!earlier || !carriesOn(change.body, earlier)) return asSent(change);
  const entries = (body: Fields, list: string): unknown[] => (body[list] as unknown[] | undefined) ?? [];
  const added = ENTRY_LISTS.map((list) => [
    list,
    entries(change.body, list).slice(entries(earlier, list).length),
  ]);
  return { ...change, body: { ...change.body, ...(Object.fromEntries(added) as Fields) } };
}
