import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import {
  sql,
  CompiledQuery,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
} from 'kysely';
import Libsql from 'libsql';
import type { Database } from './tables';

export const BUSY_MS = 10_000;

export const sqliteFileIn = (folder: string): string => join(folder, 'school.sqlite');

/** A transaction that takes the write lock at once waits its turn behind another process, where a late one would fail. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

/** So that a migration happens whole or not at all, and in one process only. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

const MOST_KEPT_STATEMENTS = 300;

/** Preparing a query costs more than running it. Only reads are kept, since a write's text varies with its rows. */
function keepReadsPrepared(connection: Libsql.Database): void {
  const prepare = connection.prepare.bind(connection);
  const kept = new Map<string, ReturnType<typeof prepare>>();
  connection.prepare = ((text: string) => {
    if (!text.startsWith('select')) return prepare(text);
    if (kept.size >= MOST_KEPT_STATEMENTS) kept.clear();
    const statement = kept.get(text) ?? prepare(text);
    kept.set(text, statement);
    return statement;
  }) as typeof prepare;
}

/** Opening writes nothing to the file. */
export function sqliteDialect(file: string): Dialect {
  const connection = new Libsql(file, { timeout: BUSY_MS });
  connection.exec('pragma foreign_keys = on; pragma synchronous = full');
  // What is deleted is overwritten, so that a deleted student is not left in the file's free pages.
  connection.exec('pragma secure_delete = on');
  keepReadsPrepared(connection);
  const config = { database: connection as SqliteDatabase };
  return Object.assign(new SqliteDialect(config), {
    createDriver: () => new ImmediateDriver(config),
    createAdapter: () => new TransactionalAdapter(),
  });
}

/** SQLite does not wait for this lock as it does for others, so two first starts at once would fail. */
export async function useWal(db: Database, deadline = Date.now() + BUSY_MS): Promise<void> {
  try {
    await sql`pragma journal_mode = wal`.execute(db);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'SQLITE_BUSY' || Date.now() > deadline) throw error;
    await setTimeout(20);
    await useWal(db, deadline);
  }
}
