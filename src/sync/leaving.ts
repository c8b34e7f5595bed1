// What stays on a device when someone leaves it.
import { childMayRead } from '../school/sync/child-rights';
import { studentIdOf } from '../school/sync/feeds';
import type { Writing } from '../storage/database';
import { directory } from '../storage/memory';
import { removeAcknowledged } from '../storage/removal';
import type { RecordKey } from '../storage/unsent';
import { isPresent, newSource, type Account, type Link } from './link';

function needs({ role, id }: Account, key: RecordKey): boolean {
  const child = directory.peek().byId.get(id) ?? { ids: [id], classIds: [], groups: [] };
  return role === 'teacher' || childMayRead(child, key);
}

/**
 * Removes all that is acknowledged and that nobody who is signed in needs. With `gone`, only those students'
 * records go, unless they are in the reach of another account.
 */
export async function tidy(held: Link, transaction: Writing, gone?: readonly string[]): Promise<Link> {
  const present = held.accounts.filter(isPresent);
  const going = new Set(gone?.filter((id) => !present.some(({ cursor }) => id in cursor.feeds)));
  const isNeeded = (key: RecordKey): boolean =>
    gone ? !going.has(studentIdOf(key) ?? '') : present.some((account) => needs(account, key));
  if (!(await removeAcknowledged(transaction, isNeeded))) return held;
  return { ...held, accounts: held.accounts.map((account) => ({ ...account, source: newSource() })) };
}
