import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

async function administer(serverUrl, statement) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty store, with the command's `args` for it: a database on that PostgreSQL server, or with none a SQLite folder. */
export async function freshStore(serverUrl = POSTGRES_URL) {
  if (!serverUrl) {
    const folder = mkdtempSync(join(tmpdir(), 'fact-fleet-school-'));
    return {
      kind: 'sqlite',
      folder,
      args: ['--data', folder],
      remove: async () => rmSync(folder, { recursive: true }),
    };
  }
  const name = `school_${randomUUID().replaceAll('-', '')}`;
  await administer(serverUrl, `create database ${name}`);
  const url = new URL(name, serverUrl).href;
  return {
    kind: 'postgres',
    url,
    args: ['--database', url],
    remove: () => administer(serverUrl, `drop database ${name} with (force)`),
  };
}
