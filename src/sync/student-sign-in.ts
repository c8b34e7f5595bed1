import { NOBODY, studentChange } from '../record/change';
import type { ReplyOf } from '../school/route';
import * as devices from '../school/routes/devices';
import * as students from '../school/routes/students';
import { adoptPilots } from '../storage/adoption';
import { applyChanges } from '../storage/apply';
import { heldEdits, isDeleted } from '../storage/memory';
import { flush } from '../storage/outbox';
import { forgetAbsentStudents, removeRecords } from '../storage/removal';
import { call, SHORT_PATIENCE_MS, type Outcome } from './call';
import { syncNow } from './engine';
import { tidy } from './leaving';
import { fromTheStart, link, newSource, updateLink, withAccount, without, type StudentAccount } from './link';
import { forgetAcknowledged } from './outgoing';
import { studentAccounts } from './state';

const MOST_TRIES_KEPT = 3;
/** Below every real stamp: what a sign-in says of a student only stands in until their record arrives. */
const STAND_IN = -1;

export interface SignedIn {
  readonly studentId: string;
  /** Resolves when their record has arrived, or has failed to. Their name and picture are here already. */
  readonly loaded: Promise<boolean>;
}

export type CardHolder = ReplyOf<typeof students.signInWithCard>;

type Entrant = Omit<CardHolder, 'token'> & {
  token?: string;
  pictures?: number[];
};

async function admit(way: StudentAccount['way'], entrant: Entrant): Promise<SignedIn> {
  const { studentId: id, name, avatar, token, pictures } = entrant;
  await flush();
  await updateLink(async (held, transaction) => {
    if (isDeleted(id)) await removeRecords(transaction, [{ kind: 'deletion', owner: NOBODY, id }]);
    if (Object.keys(heldEdits('student', id, id)).length === 0) {
      const standIn = studentChange(id, { ownName: [STAND_IN, name], avatar: [STAND_IN, avatar] });
      await applyChanges(transaction, [standIn], { isPulled: true });
    }
    const earlier = held.accounts.find((one): one is StudentAccount => one.id === id);
    const tries = pictures
      ? [pictures, ...(earlier?.tries ?? []).filter((one) => one.join() !== pictures.join())]
      : [];
    const account: StudentAccount = {
      role: 'student',
      id,
      way,
      token: token ?? (earlier?.isShutOut ? undefined : earlier?.token),
      tries: tries.slice(0, MOST_TRIES_KEPT),
      hasLeft: false,
      isShutOut: false,
      isLoaded: false,
      ...fromTheStart(),
    };
    // First, so that they wait for nobody else's work.
    return { ...held, accounts: [account, ...without(held, id).accounts] };
  });
  return { studentId: id, loaded: syncNow('pull') };
}

/** `holder` is the server's reply to the card, so this waits for no network. */
export const signInWithCard = (holder: CardHolder): Promise<SignedIn> => admit('card', holder);

/** Where the school cannot be reached the child is let in, and their pictures are checked later. */
export async function signInWithPictures(studentId: string, pictures: number[]): Promise<Outcome<SignedIn>> {
  const { shared } = link.peek();
  const listed = shared?.classes.flatMap((one) => one.students).find(({ id }) => id === studentId);
  if (!shared || !listed) return { ok: false, reason: 'signed-out' };
  const outcome = await call(
    students.signInWithPictures,
    { studentId, pictures },
    shared.token,
    SHORT_PATIENCE_MS,
  );
  if (!outcome.ok && outcome.reason !== 'offline' && outcome.reason !== 'unavailable') return outcome;
  const entrant = outcome.ok ? outcome.reply : { ...listed, studentId, pictures };
  return { ok: true, reply: await admit('pictures', entrant) };
}

/** For a pilot that the child made on this device, and says is theirs. */
export async function bringPilot(pilotId: string, studentId: string): Promise<void> {
  await flush();
  await updateLink(async (held, transaction) => (await adoptPilots(transaction, [pilotId], studentId), held));
  void syncNow('push');
}

/** Removes what the school has acknowledged. The rest is sent, and then removed, whenever it can be. */
export async function signOutStudent(studentId: string): Promise<void> {
  if (!studentAccounts.peek().some(({ id }) => id === studentId)) return;
  await flush();
  await updateLink((held, transaction) =>
    tidy(withAccount(held, studentId, { hasLeft: true, source: newSource() }), transaction),
  );
  forgetAcknowledged();
  void syncNow('push').then(forgetAbsentStudents);
}

/** `key` is from a teacher's link, or their code as typed. */
export async function linkDevice(key: string): Promise<Outcome<ReplyOf<typeof devices.linkDevice>>> {
  const outcome = await call(devices.linkDevice, { key });
  if (outcome.ok) await updateLink((held) => ({ ...held, shared: outcome.reply }));
  return outcome;
}

export async function unlinkDevice(): Promise<void> {
  for (const { id, way } of studentAccounts.peek()) if (way === 'pictures') await signOutStudent(id);
  await updateLink((held) => ({ ...held, shared: undefined }));
}
