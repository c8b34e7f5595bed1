import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { startPostgres } from '../../../../scripts/postgres.ts';
import { backUpSqlite } from '../../../../src/server/school/database/backup.ts';
import { sqliteFileIn } from '../../../../src/server/school/database/sqlite.ts';
import { clientOf } from '../support/client.js';
import { spawnServer } from '../support/process.js';
import { COMMAND } from '../support/school.js';
import { freshStore, POSTGRES_URL } from '../support/store.js';

/** Each takes a backup of a stopped school, and gives a function that puts it back. */
const BACKUPS = {
  sqlite({ folder }) {
    const [file, kept] = [sqliteFileIn(folder), join(folder, 'backups')];
    rmSync(kept, { recursive: true, force: true });
    mkdirSync(kept);
    backUpSqlite(file, sqliteFileIn(kept));
    return () => {
      for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true });
      copyFileSync(sqliteFileIn(kept), file);
    };
  },
  async postgres({ url }) {
    const name = new URL(url).pathname.slice(1);
    async function copy(from, to) {
      const client = new pg.Client(new URL('postgres', url).href);
      await client.connect();
      await client.query(`drop database if exists ${to} with (force)`);
      await client.query(`create database ${to} template ${from}`).finally(() => client.end());
    }
    await copy(name, 'backup');
    return () => copy('backup', name);
  },
};

/** The real command: one process on SQLite, or two on a PostgreSQL of their own, which can be crashed too. */
export async function startCrashingSchool() {
  const postgres = POSTGRES_URL && (await startPostgres());
  const store = await freshStore(postgres?.url);
  const start = () => spawnServer(COMMAND, store.args);
  const servers = await Promise.all(postgres ? [start(), start()] : [start()]);
  let turn = 0;
  const stopAll = () => Promise.all(servers.map((server) => server.stop('SIGKILL')));
  async function whileStopped(work) {
    await stopAll();
    const outcome = await work();
    servers.splice(0, servers.length, ...(await Promise.all(servers.map(start))));
    return outcome;
  }
  return {
    setUpKey: servers[0].setUpLink.split('key=')[1],
    client: (token) => clientOf(() => servers[turn++ % servers.length].url, token),
    /** Kills the process that was asked last, and starts another. */
    async crash() {
      const index = (turn - 1) % servers.length;
      await servers[index].stop('SIGKILL');
      servers[index] = await start();
    },
    /** On SQLite the database is in the process. */
    crashDatabase() {
      return postgres ? postgres.stop('immediate').then(postgres.start) : this.crash();
    },
    async backUp() {
      const restore = await whileStopped(() => BACKUPS[store.kind](store));
      return () => whileStopped(restore);
    },
    async stop() {
      await stopAll();
      await (postgres ?? store).remove();
    },
  };
}
