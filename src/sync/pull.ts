import { NOBODY, saysDeleted, type Change } from '../record/change';
import type { Edits } from '../record/edits';
import { salvageChange } from '../record/salvage';
import type { ReplyOf } from '../school/route';
import { pull } from '../school/routes/sync';
import { adoptPilots } from '../storage/adoption';
import { applyChanges } from '../storage/apply';
import type { Writing } from '../storage/database';
import { deletionOf, isDeleted } from '../storage/memory';
import { markAllUnsent, markUnsent } from '../storage/unsent';
import { replyOf, takeReply } from './answers';
import { call } from './call';
import { tidy } from './leaving';
import { hearOfLesson } from './lesson';
import { link, withAccount, type Account } from './link';
import { idsOf } from './outgoing';

export type Pulled = ReplyOf<typeof pull>;

/** Marks what the server turns out to lack, though it was acknowledged. */
async function resendAfterDeletions(transaction: Writing, changes: readonly Change[]): Promise<void> {
  // It keeps no deletion of a student whom it has not seen, and another device has since sent them.
  const stale = changes.filter(({ kind, id }) => kind === 'student' && isDeleted(id));
  await Promise.all(
    stale.map(({ id }) => markUnsent(transaction, { kind: 'deletion', owner: NOBODY, id }, 0)),
  );
  // It erased a student who has been brought back, and this device never heard of that.
  const returned = changes.flatMap(({ kind, id, body }) =>
    kind === 'deletion' &&
    !saysDeleted(body as Edits) &&
    JSON.stringify(body) !== JSON.stringify(deletionOf(id))
      ? id
      : [],
  );
  if (returned.length > 0) await markAllUnsent(transaction, ({ owner }) => returned.includes(owner));
}

export async function pullPage(account: Account): Promise<Pulled> {
  const { id, source, cursor, token } = account;
  const reply = replyOf(await call(pull, { mark: link.peek().mark, source, cursor }, token));
  hearOfLesson(id, reply.lesson ?? null);
  const isLoaded = account.isLoaded || reply.left === 0;
  // Most pulls bring nothing, and then the disk is left alone.
  const isSame = Object.keys(reply.cursor.feeds).join() === Object.keys(cursor.feeds).join();
  const isIdle = reply.changes.length === 0 && reply.left === 0 && reply.cursor.view === cursor.view;
  if (isIdle && isSame && account.isLoaded && !reply.isRestored) return reply;

  const changes = reply.changes.flatMap((change) => salvageChange(change) ?? []);
  await takeReply(account, reply, async (held, transaction) => {
    await resendAfterDeletions(transaction, changes);
    await applyChanges(transaction, changes, { isPulled: true });
    if (account.role === 'student' && isLoaded && !account.isLoaded && id in reply.cursor.feeds) {
      const pilots = idsOf(id).filter((one) => !(one in reply.cursor.feeds));
      if (pilots.length > 0) await adoptPilots(transaction, pilots, id);
    }
    const moved = withAccount(held, id, { cursor: reply.cursor, isLoaded });
    return reply.gone.length > 0 ? tidy(moved, transaction, reply.gone) : moved;
  });
  return reply;
}
