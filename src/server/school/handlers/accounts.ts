import { hashPassword, verifyPassword } from 'better-auth/crypto';
import type { Context } from 'hono';
import type { ReplyOf } from '../../../school/route';
import * as routes from '../../../school/routes/accounts';
import type { Database } from '../database/tables';
import { handle, type Checked, type Handler } from '../handler';
import { createKey } from '../keys';
import { findLink, spendLink } from '../one-time-links';
import { Refused } from '../refused';
import type { School } from '../school';
import { forgetTries, spendTry } from '../wrong-tries';

type Account = ReplyOf<typeof routes.currentTeacher>;

const wrongPassword = (): Refused => new Refused('wrong-password', 'The email or the password is wrong.');

const accountWith = (db: Database, column: 'id' | 'email', value: string): Promise<Account> =>
  db
    .selectFrom('teacher')
    .select(['id', 'role', 'name', 'email'])
    .where(column, '=', value)
    .executeTakeFirstOrThrow();

async function addTeacher(db: Database, account: Omit<Account, 'id'>, passwordHash: string): Promise<void> {
  const now = new Date().toISOString();
  const row = { id: createKey(), createdAt: now, updatedAt: now };
  await db
    .insertInto('teacher')
    .values({ ...row, ...account })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(() => new Refused('email-taken', 'A teacher already has that email.'));
  await db
    .insertInto('teacherPassword')
    .values({ ...row, userId: row.id, accountId: row.id, providerId: 'credential', password: passwordHash })
    .execute();
}

/** Whoever knew the old password, or holds a link to replace it, is shut out. */
async function replacePassword(db: Database, teacherId: string, passwordHash: string): Promise<void> {
  await db
    .updateTable('teacherPassword')
    .set({ password: passwordHash })
    .where('userId', '=', teacherId)
    .execute();
  await db.deleteFrom('teacherSession').where('userId', '=', teacherId).execute();
  await db.deleteFrom('oneTimeLink').where('teacherId', '=', teacherId).execute();
}

/** A teacher's own account. */
export function accountHandlers(school: School): Handler[] {
  const { db, sessions } = school;

  async function letIn(http: Context, email: string, password: string): Promise<Account> {
    if (!(await sessions.start(http, email, password))) throw wrongPassword();
    await forgetTries(db, 'password', email);
    return accountWith(db, 'email', email);
  }

  const joining =
    (purpose: 'set-up' | 'invitation', role: Account['role']) =>
    async ({
      body: { key, name, email, password },
      http,
    }: Checked<typeof routes.setUp>): Promise<Account> => {
      await findLink(school, key, purpose);
      const hash = await hashPassword(password);
      await spendLink(school, key, (transaction) => addTeacher(transaction, { role, name, email }, hash));
      return letIn(http, email, password);
    };

  return [
    handle(routes.currentTeacher, ({ caller }) => accountWith(db, 'id', caller.teacherId)),
    handle(routes.checkLink, async ({ body }) => {
      const { purpose, name, email } = await findLink(school, body.key);
      return { purpose, name, email };
    }),
    handle(routes.setUp, joining('set-up', 'admin')),
    handle(routes.acceptInvitation, joining('invitation', 'teacher')),
    handle(routes.choosePassword, async ({ body: { key, password }, http }) => {
      const { teacherId, email } = await findLink(school, key, 'password');
      const hash = await hashPassword(password);
      await spendLink(school, key, (transaction) => replacePassword(transaction, teacherId, hash));
      return letIn(http, email, password);
    }),
    handle(routes.signIn, async ({ body: { email, password }, http }) => {
      await spendTry(db, 'password', email);
      return letIn(http, email, password);
    }),
    handle(routes.signOut, async ({ http }) => {
      await sessions.end(http);
      return {};
    }),
    handle(routes.changePassword, async ({ caller: { teacherId }, body: { current, password }, http }) => {
      const { email } = await accountWith(db, 'id', teacherId);
      await spendTry(db, 'password', email);
      const old = await db
        .selectFrom('teacherPassword')
        .select('password')
        .where('userId', '=', teacherId)
        .executeTakeFirstOrThrow();
      if (!(await verifyPassword({ hash: old.password, password: current }))) throw wrongPassword();
      const hash = await hashPassword(password);
      await db.transaction().execute((transaction) => replacePassword(transaction, teacherId, hash));
      await letIn(http, email, password);
      return {};
    }),
  ];
}
