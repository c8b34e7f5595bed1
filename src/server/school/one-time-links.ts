import type { Purpose } from '../../school/links';
import { lockSchool } from './database/accounts';
import type { Database } from './database/tables';
import { createKey, hashOf } from './keys';
import { Refused } from './refused';
import type { School } from './school';

const DAY_MS = 24 * 60 * 60_000;
const INVITATION_MS = 14 * DAY_MS;
const PASSWORD_LINK_MS = 2 * DAY_MS;

export interface NewLink {
  readonly id: string;
  readonly key: string;
  readonly expiresAt: number;
}

export interface FoundLink {
  readonly purpose: Purpose;
  readonly name: string;
  /** Empty, except in a password link. */
  readonly teacherId: string;
  readonly email: string;
}

const dead = (): Refused => new Refused('dead-link', 'This link is mistyped, used or too old.');

async function createLink(
  db: Database,
  teacherId: string | null,
  name: string,
  lifeMs: number,
): Promise<NewLink> {
  const key = createKey();
  const link = { id: hashOf(key), expiresAt: Date.now() + lifeMs };
  await db
    .deleteFrom('oneTimeLink')
    .where((where) => where('expiresAt', '<', Date.now()).or('teacherId', '=', teacherId ?? ''))
    .execute();
  await db
    .insertInto('oneTimeLink')
    .values({ ...link, teacherId, name })
    .execute();
  return { ...link, key };
}

export const createInvitation = (db: Database, name: string): Promise<NewLink> =>
  createLink(db, null, name, INVITATION_MS);

/** It replaces any earlier one for that teacher. */
export const createPasswordLink = (db: Database, teacherId: string): Promise<NewLink> =>
  createLink(db, teacherId, '', PASSWORD_LINK_MS);

export async function hasTeacher(db: Database): Promise<boolean> {
  return (await db.selectFrom('teacher').select('id').limit(1).execute()).length > 0;
}

export async function findLink({ db, setUpKey }: School, key: string, wanted?: Purpose): Promise<FoundLink> {
  const id = hashOf(key);
  let found: FoundLink;
  if (id === hashOf(setUpKey)) {
    if (await hasTeacher(db)) throw dead();
    found = { purpose: 'set-up', name: '', teacherId: '', email: '' };
  } else {
    const { teacherId, teacherName, name, email } = await db
      .selectFrom('oneTimeLink')
      .leftJoin('teacher', 'teacher.id', 'oneTimeLink.teacherId')
      .select(['teacherId', 'oneTimeLink.name', 'teacher.name as teacherName', 'email'])
      .where('oneTimeLink.id', '=', id)
      .where('expiresAt', '>', Date.now())
      .executeTakeFirstOrThrow(dead);
    const purpose = teacherId ? 'password' : 'invitation';
    found = { purpose, name: teacherName ?? name, teacherId: teacherId ?? '', email: email ?? '' };
  }
  if (wanted && found.purpose !== wanted) throw dead();
  return found;
}

/** Uses a link up in the transaction that does its work, so that a failure leaves it good and a race has one winner. */
export function spendLink(
  school: School,
  key: string,
  work: (transaction: Database) => Promise<void>,
): Promise<void> {
  return school.db.transaction().execute(async (db) => {
    await lockSchool(db);
    await findLink({ ...school, db }, key);
    await db.deleteFrom('oneTimeLink').where('id', '=', hashOf(key)).execute();
    await work(db);
  });
}
