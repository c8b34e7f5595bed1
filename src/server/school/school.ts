import { createHmac, randomBytes } from 'node:crypto';
import { openDatabase } from './database/open';
import type { Store } from './database/store';
import type { Database } from './database/tables';
import { createSessions, type Sessions } from './sessions';
import { createTokens, type Tokens } from './tokens';

/** What every handler is given. It is the same in every process on one database. */
export interface School {
  readonly db: Database;
  readonly kind: Store['kind'];
  readonly sessions: Sessions;
  readonly tokens: Tokens;
  /** Good only while there is no teacher. */
  readonly setUpKey: string;
}

export async function openSchool(store: Store): Promise<School> {
  const db = await openDatabase(store);
  await db
    .insertInto('school')
    .values({ id: 'school', secret: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { secret } = await db.selectFrom('school').select('secret').executeTakeFirstOrThrow();
  const keyFor = (use: string): string => createHmac('sha256', secret).update(use).digest('hex');
  return {
    db,
    kind: store.kind,
    sessions: createSessions(db, store.kind, keyFor('sessions')),
    tokens: await createTokens(keyFor('tokens')),
    setUpKey: keyFor('set-up').slice(0, 32),
  };
}
