import { sql } from 'kysely';
import type { Database } from './database/tables';
import { Refused } from './refused';

const LOCK_MS = 15 * 60_000;
const FORGOTTEN_AFTER_MS = 24 * 60 * 60_000;

/** How many wrong tries in a row lock. After that, each further one locks again. */
const ALLOWED = { pictures: 5, password: 10, deviceCode: 100 };

type Secret = keyof typeof ALLOWED;

/** `who` is a student's id, an email or an address. */
const subjectOf = (secret: Secret, who: string): string => `${secret} ${who}`;

/**
 * Counts a try as wrong before it is judged, in one statement, so that parallel requests get no extra ones.
 * For the last try that is allowed, it gives the seconds of the lock that follows if it is wrong.
 */
export async function spendTry(db: Database, secret: Secret, who: string): Promise<number | undefined> {
  const [subject, now] = [subjectOf(secret, who), Date.now()];
  await db
    .deleteFrom('wrongTries')
    .where('lastAt', '<', now - FORGOTTEN_AFTER_MS)
    .execute();
  const spent = await db
    .insertInto('wrongTries')
    .values({ subject, count: 1, lastAt: now })
    .onConflict((conflict) =>
      conflict
        .column('subject')
        .doUpdateSet({ count: sql`${sql.ref('wrongTries.count')} + 1`, lastAt: now })
        .where((where) =>
          where('wrongTries.count', '<', ALLOWED[secret]).or('wrongTries.lastAt', '<=', now - LOCK_MS),
        ),
    )
    .returning('count')
    .executeTakeFirst();
  if (spent) return spent.count >= ALLOWED[secret] ? LOCK_MS / 1000 : undefined;
  const lock = await db
    .selectFrom('wrongTries')
    .select('lastAt')
    .where('subject', '=', subject)
    .executeTakeFirst();
  const retryAfter = Math.max(1, Math.ceil(((lock?.lastAt ?? 0) + LOCK_MS - now) / 1000));
  throw new Refused('locked', 'There have been too many wrong tries.', { retryAfter });
}

export async function forgetTries(db: Database, secret: Secret, who: string): Promise<void> {
  await db.deleteFrom('wrongTries').where('subject', '=', subjectOf(secret, who)).execute();
}

/** For a count that many people share: one's right try must not wipe out another's wrong ones. */
export async function refundTry(db: Database, secret: Secret, who: string): Promise<void> {
  await db
    .updateTable('wrongTries')
    .set({ count: sql`count - 1` })
    .where('subject', '=', subjectOf(secret, who))
    .execute();
}

export async function lockedOut(db: Database, secret: Secret): Promise<Set<string>> {
  const locks = await db
    .selectFrom('wrongTries')
    .select('subject')
    .where('subject', 'like', subjectOf(secret, '%'))
    .where('count', '>=', ALLOWED[secret])
    .where('lastAt', '>', Date.now() - LOCK_MS)
    .execute();
  return new Set(locks.map(({ subject }) => subject.slice(subjectOf(secret, '').length)));
}
