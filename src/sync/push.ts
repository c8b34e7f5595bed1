import { saysDeleted, type Change } from '../record/change';
import type { Edits } from '../record/edits';
import { MAX_CHANGES_AT_ONCE, MAX_RECORD_BYTES, push } from '../school/routes/sync';
import type { Objection } from '../school/objections';
import { read } from '../storage/database';
import { readRecord, settle, type Unsent } from '../storage/unsent';
import { replyOf, takeReply } from './answers';
import { call } from './call';
import { fromTheStart, link, withAccount, type Account } from './link';
import { noteAcknowledged, toSend } from './outgoing';

/** Small enough for a slow line to send before the request is given up. */
const PAGE_BYTES = 200_000;
const READ_AT_ONCE = 25;

interface Parcel {
  readonly unsent: Unsent;
  readonly change: Change | undefined;
  readonly sent: unknown;
  /** Set here for what cannot be sent at all, and afterwards by the server's answer. */
  objection?: Objection;
}

function readPage(account: Account, queue: readonly Unsent[]): Promise<Parcel[]> {
  return read(async (transaction) => {
    const page: Parcel[] = [];
    let pageBytes = 0;
    while (page.length < queue.length) {
      const next = queue.slice(page.length, page.length + READ_AT_ONCE);
      const changes = await Promise.all(next.map((unsent) => readRecord(transaction, unsent)));
      for (const [index, unsent] of next.entries()) {
        const change = changes[index];
        const sent = change && toSend(account, change);
        const bytes = new TextEncoder().encode(JSON.stringify(sent)).length;
        const objection = !sent ? 'unreadable' : bytes > MAX_RECORD_BYTES ? 'too-large' : undefined;
        pageBytes += objection ? 0 : bytes;
        if (page.length > 0 && pageBytes > PAGE_BYTES) return page;
        page.push({ unsent, change, sent, objection });
      }
    }
    return page;
  });
}

const bringsBack = ({ change }: Parcel): boolean =>
  change?.kind === 'deletion' && !saysDeleted(change.body as Edits);

/** Sends the start of the queue, and returns how much of it that was. */
export async function pushPage(account: Account, queue: readonly Unsent[]): Promise<number> {
  const page = await readPage(account, queue.slice(0, MAX_CHANGES_AT_ONCE));
  const going = page.filter(({ objection }) => !objection);
  const body = { mark: link.peek().mark, source: account.source, changes: going.map(({ sent }) => sent) };
  const reply = replyOf(await call(push, body, account.token));
  for (const { index, objection } of reply.refused) if (going[index]) going[index].objection = objection;
  const taken = page.filter(({ objection }) => !objection);

  await takeReply(account, reply, async (held, transaction) => {
    await Promise.all(
      page.map(({ unsent, objection }) =>
        settle(transaction, unsent, objection && { ...unsent.objections, [account.role]: objection }),
      ),
    );
    // A student who was deleted and brought back between two pushes has lost here what the server still has.
    return taken.some(bringsBack) ? withAccount(held, account.id, fromTheStart()) : held;
  });
  for (const { change } of taken) if (change) noteAcknowledged(account, change);
  return page.length;
}
