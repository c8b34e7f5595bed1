import { join } from 'node:path';
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
} from 'kysely';
import Libsql from 'libsql';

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

/** Opening writes nothing to the file. */
export function sqliteDialect(file: string): Dialect {
  const connection = new Libsql(file);
  connection.exec('pragma busy_timeout = 10000; pragma foreign_keys = on; pragma synchronous = full');
  // What is deleted is overwritten, so that a deleted student is not left in the file's free pages.
  connection.exec('pragma secure_delete = on');
  const config = { database: connection as SqliteDatabase };
  return Object.assign(new SqliteDialect(config), {
    createDriver: () => new ImmediateDriver(config),
    createAdapter: () => new TransactionalAdapter(),
  });
}
