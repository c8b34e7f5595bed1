// One turn of syncing: for each account, push all that is unsent, and pull until nothing is left.
import { NOBODY } from '../record/change';
import { catchUp } from '../storage/log';
import { isDeleted } from '../storage/memory';
import { removeRecords } from '../storage/removal';
import type { Unsent } from '../storage/unsent';
import { Interruption } from './answers';
import { tidy } from './leaving';
import { link, loadLink, updateLink, withAccount, without, type Account, type StudentAccount } from './link';
import { owedBy, unsentOf } from './outgoing';
import { pullPage } from './pull';
import { pushPage } from './push';
import { syncProgress, teacherAccount } from './state';
import { checkPictures, endOwedSession, eraseDeleted, noteStuck, refreshClassList } from './upkeep';

/** Each does all that the one before does. A `full` turn also tries what was refused, and does the upkeep. */
export const DEPTHS = ['push', 'pull', 'full'] as const;
export type Depth = (typeof DEPTHS)[number];

function accountOf(id: string): Account {
  const account = link.peek().accounts.find((one) => one.id === id);
  if (!account) throw new Interruption('overtaken');
  return account;
}

/** Returns whether there was anything to send. */
async function pushAll(id: string, isWanted: (unsent: Unsent) => boolean): Promise<boolean> {
  const queue = (await unsentOf(accountOf(id))).filter(isWanted);
  for (let done = 0; done < queue.length;) {
    if (done > 0) syncProgress.value = done / queue.length;
    done += await pushPage(accountOf(id), queue.slice(done));
  }
  return queue.length > 0;
}

async function exchange({ id, role }: Account, depth: Depth, mayPull: boolean): Promise<void> {
  const isFresh = ({ objections }: Unsent): boolean => !objections[role];
  const hasPushed = await pushAll(id, isFresh);
  // What a teacher has just sent may be the student or the class that an earlier change lacked.
  if (depth === 'full' || (hasPushed && role === 'teacher')) await pushAll(id, (unsent) => !isFresh(unsent));
  if (role === 'student' && depth === 'full' && (await noteStuck(accountOf(id)))) await pushAll(id, isFresh);
  if (!mayPull || (depth === 'push' && accountOf(id).isLoaded)) return;
  for (let isDone = false; !isDone;) {
    const { left, total } = await pullPage(accountOf(id));
    isDone = left === 0;
    if (!isDone) syncProgress.value = 1 - left / total;
    await pushAll(id, isFresh);
  }
}

/** A child who deletes their pilot only takes it off this device. */
function dropDeleted(id: string): Promise<void> {
  return updateLink(async (held, transaction) => {
    if (!teacherAccount.peek()) await removeRecords(transaction, [{ kind: 'deletion', owner: NOBODY, id }]);
    return tidy(without(held, id), transaction);
  });
}

async function syncStudent(account: StudentAccount, depth: Depth): Promise<void> {
  const { id } = account;
  // A token works again once its student is out of the archive, or back on a restored server.
  if (account.token && (!account.isShutOut || depth === 'full')) {
    await exchange(account, depth, !account.hasLeft && account.tries.length === 0);
    if (account.isShutOut) await updateLink((held) => withAccount(held, id, { isShutOut: false }));
  }
  if (!account.hasLeft) return;
  const isDone = (await owedBy(account)).length === 0;
  if (!isDone && depth !== 'full') return;
  await updateLink((held, transaction) => {
    const isStillAway = held.accounts.some((one) => one.id === id && one.role === 'student' && one.hasLeft);
    return tidy(isDone && isStillAway ? without(held, id) : held, transaction);
  });
}

async function syncAccount(id: string, depth: Depth): Promise<void> {
  const account = accountOf(id);
  if (account.role === 'teacher') return account.isShutOut ? undefined : exchange(account, depth, true);
  if (isDeleted(id)) return dropDeleted(id);
  if (account.tries.length > 0) await checkPictures(account);
  return syncStudent(accountOf(id) as StudentAccount, depth);
}

/** Unless they have signed in afresh since they were turned away. */
function shutOut({ id, source }: Account): Promise<void> {
  return updateLink((held) =>
    held.accounts.some((one) => one.source === source) ? withAccount(held, id, { isShutOut: true }) : held,
  );
}

/** Throws `Interruption` where the server cannot be reached, or the turn has to start again. */
export async function takeTurn(depth: Depth): Promise<void> {
  const [{ accounts }] = await Promise.all([loadLink(), catchUp()]);
  await endOwedSession();
  let needsUpkeep = depth === 'full';
  let interruption: Error | undefined;
  for (const { id } of accounts) {
    const account = accountOf(id);
    await syncAccount(id, depth).catch(async (error: Error) => {
      const reason = error instanceof Interruption ? error.reason : undefined;
      if (reason === 'offline' || reason === 'overtaken') throw error;
      if (reason === 'signed-out' || reason === 'student-deleted') {
        await shutOut(account);
        needsUpkeep = true;
      }
      // One account's trouble must not hold up the others.
      else if (reason !== 'locked') interruption = error;
    });
  }
  if (needsUpkeep) await eraseDeleted().then(refreshClassList);
  if (interruption) throw interruption;
}
