// What a device asks of the server besides pushing and pulling.
import { unique } from '../core/lists';
import { saysDeleted } from '../record/change';
import type { Edits } from '../record/edits';
import { salvageChange } from '../record/salvage';
import { signOut } from '../school/routes/accounts';
import { classList } from '../school/routes/devices';
import { signInWithPictures } from '../school/routes/students';
import { findDeleted, MAX_IDS_AT_ONCE } from '../school/routes/sync';
import { isStudentFeed } from '../school/sync/feeds';
import { stuckChange, stuckCountIn } from '../school/sync/stuck';
import { applyChanges } from '../storage/apply';
import { read } from '../storage/database';
import { deviceId } from '../storage/log';
import { isDeleted } from '../storage/memory';
import { commit } from '../storage/outbox';
import { readRecord } from '../storage/unsent';
import { Interruption, replyOf } from './answers';
import { call } from './call';
import { tidy } from './leaving';
import { link, updateLink, withAccount, type Account, type StudentAccount } from './link';
import { owedBy } from './outgoing';

export async function endOwedSession(): Promise<void> {
  if (!link.peek().owesSignOut) return;
  replyOf(await call(signOut, {}));
  await updateLink((held) => ({ ...held, owesSignOut: false }));
}

/** A device whose link has been removed is a shared device no more. */
export async function refreshClassList(): Promise<void> {
  const { shared } = link.peek();
  if (!shared) return;
  const outcome = await call(classList, {}, shared.token);
  const fresh =
    !outcome.ok && outcome.reason === 'signed-out' ? undefined : { ...shared, ...replyOf(outcome) };
  if (JSON.stringify(fresh) !== JSON.stringify(shared))
    await updateLink((held) => (held.shared?.token === shared.token ? { ...held, shared: fresh } : held));
}

/** Erases the deleted among the students whom no pull would tell of: those of accounts that cannot pull. */
export async function eraseDeleted(): Promise<void> {
  const known = link.peek().accounts.flatMap(({ role, id, cursor, isShutOut }) => {
    const feeds = Object.keys(cursor.feeds).filter((feed) => isStudentFeed(feed) && !isDeleted(feed));
    return role === 'student' ? [id, ...feeds] : isShutOut ? feeds : [];
  });
  for (const left = unique(known); left.length > 0;) {
    const reply = replyOf(await call(findDeleted, { studentIds: left.splice(0, MAX_IDS_AT_ONCE) }));
    const deletions = reply.deletions
      .flatMap((change) => salvageChange(change) ?? [])
      .filter(({ kind, body }) => kind === 'deletion' && saysDeleted(body as Edits));
    if (deletions.length === 0) continue;
    await updateLink(async (held, transaction) => {
      await applyChanges(transaction, deletions, { isPulled: true });
      const accounts = held.accounts.filter((account) => !deletions.some(({ id }) => id === account.id));
      return tidy({ ...held, accounts }, transaction);
    });
  }
}

/** Returns whether the note has changed. */
export async function noteStuck(account: Account): Promise<boolean> {
  const count = (await owedBy(account)).filter(({ objection }) => objection).length;
  const note = await read((transaction) =>
    readRecord(transaction, { kind: 'stuck', owner: account.id, id: deviceId() }),
  );
  const seen = (note?.body ?? {}) as Edits;
  if (count === stuckCountIn(seen)) return false;
  await commit(() => [stuckChange(account.id, deviceId(), count, seen, Date.now())]);
  return true;
}

/** Tries the pictures that were tapped with no network. If none is right, the work waits for a right sign-in. */
export async function checkPictures({ id, token, tries }: StudentAccount): Promise<void> {
  const { shared } = link.peek();
  let earned: string | undefined;
  for (const pictures of tries) {
    if (!shared || earned) break;
    const outcome = await call(signInWithPictures, { studentId: id, pictures }, shared.token);
    if (outcome.ok) earned = outcome.reply.token;
    else if (['offline', 'unavailable', 'too-fast', 'locked'].includes(outcome.reason))
      throw new Interruption(outcome.reason);
  }
  // A token from an earlier sign-in may still hand in work, but shows nothing to whoever is there now.
  const verdict = earned
    ? { token: earned, isShutOut: false }
    : token
      ? { hasLeft: true }
      : { isShutOut: true };
  await updateLink((held) => {
    const now = held.accounts.find((account) => account.id === id);
    const isSame = now?.role === 'student' && JSON.stringify(now.tries) === JSON.stringify(tries);
    return isSame ? withAccount(held, id, { ...verdict, tries: [] }) : held;
  });
}
