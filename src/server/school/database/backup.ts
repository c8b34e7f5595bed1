import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import Libsql from 'libsql';
import { BUSY_MS } from './sqlite';

/** One consistent moment of a database that may be in use. `to` appears only once it is whole and on disk. */
export function backUpSqlite(from: string, to: string): void {
  if (existsSync(to)) throw new Error('that file already exists');
  const partial = `${to}.${process.pid}.partial`;
  const file = openSync(partial, 'wx', 0o600);
  try {
    const database = new Libsql(from, { timeout: BUSY_MS });
    database.prepare('vacuum into ?').run([partial]);
    database.close();
    fsyncSync(file);
    closeSync(file);
    renameSync(partial, to);
  } finally {
    rmSync(partial, { force: true });
  }
}
