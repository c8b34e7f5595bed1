// What a device does with any answer to a push or a pull.
import type { Mark } from '../school/routes/sync';
import type { Writing } from '../storage/database';
import { markAllUnsent } from '../storage/unsent';
import type { Failure, Outcome } from './call';
import { fromTheStart, updateLink, type Account, type Link } from './link';

/** Ends a turn of syncing. */
export class Interruption extends Error {
  constructor(readonly reason: Failure['reason'] | 'overtaken') {
    super(reason);
  }
}

export function replyOf<Reply>(outcome: Outcome<Reply>): Reply {
  if (!outcome.ok) throw new Interruption(outcome.reason);
  return outcome.reply;
}

async function startAgain(held: Link, transaction: Writing, mark: Mark): Promise<Link> {
  await markAllUnsent(transaction, () => true);
  return { ...held, mark, accounts: held.accounts.map((account) => ({ ...account, ...fromTheStart() })) };
}

/** Has `take` store a reply. It is dropped if the account has signed out or started again since it asked. */
export async function takeReply(
  asker: Account,
  { mark, isRestored }: { mark: Mark; isRestored: boolean },
  take: (held: Link, transaction: Writing) => Promise<Link>,
): Promise<void> {
  let isTaken = false;
  await updateLink((held, transaction) => {
    if (!held.accounts.some(({ source }) => source === asker.source)) return held;
    if (isRestored) return startAgain(held, transaction, mark);
    isTaken = true;
    return take(held.mark && held.mark.number > mark.number ? held : { ...held, mark }, transaction);
  });
  if (!isTaken) throw new Interruption('overtaken');
}
