import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import {
  checkLink,
  choosePassword,
  currentTeacher,
  health,
  invite,
} from '../../../src/school/routes/accounts.ts';
import { readOptions } from '../../../src/server/options.ts';
import { closeDatabase, openDatabase } from '../../../src/server/school/database/open.ts';
import { clientOf } from './support/client.js';
import { contentsOf } from './support/contents.js';
import { addAdmin } from './support/people.js';
import { spawnCommand, spawnServer } from './support/process.js';
import { COMMAND } from './support/school.js';
import { freshStore, POSTGRES_URL } from './support/store.js';

const keyIn = (link) => /key=(\w+)/.exec(link)[1];

async function newStore(serverUrl) {
  const store = await freshStore(serverUrl);
  onTestFinished(store.remove);
  return store;
}

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'fact fleet’s '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function serve(args, options) {
  const server = await spawnServer(COMMAND, args, options);
  onTestFinished(() => server.stop('SIGKILL'));
  return {
    ...server,
    setUpKey: server.setUpLink && keyIn(server.setUpLink),
    client: () => clientOf(() => server.url),
  };
}

async function run(...args) {
  const { ended, output } = spawnCommand(COMMAND, args);
  return { status: await ended, ...output };
}

it('prints one set-up link from processes that start at once, until there is a teacher', async () => {
  const { args } = await newStore();
  const servers = await Promise.all([
    serve(args),
    serve(args),
    serve([...args, '--url', 'https://school.example/maths']),
  ]);
  const [first, second, third] = servers;
  expect(third.setUpLink).toBe(`https://school.example/maths/#/school/set-up?key=${first.setUpKey}`);
  expect(second.setUpLink).toBe(`${second.url}#/school/set-up?key=${first.setUpKey}`);
  const admin = await addAdmin(second);
  expect(await Promise.all(servers.map((server) => server.stop()))).toEqual([0, 0, 0]);
  expect(servers.map(({ output }) => output.stderr)).toEqual(['', '', '']);

  const again = await serve(args);
  expect(again.output.stdout).not.toContain('Set up');
  expect(await Object.assign(again.client(), { cookie: admin.cookie }).must(currentTeacher)).toMatchObject({
    id: admin.id,
  });

  const unknown = await run('--reset-password', 'who@school.example', ...args);
  expect(unknown).toMatchObject({ status: 1, stderr: expect.stringContaining('no teacher has that email') });
  const { stdout } = await run('--reset-password', admin.email.toUpperCase(), ...args);
  expect(
    await again.client().must(choosePassword, { key: keyIn(stdout), password: 'a new password' }),
  ).toMatchObject({ id: admin.id });
});

it('finishes a request that is under way when it is told to stop', async () => {
  const server = await serve((await newStore()).args);
  const headers = { 'Content-Type': 'application/json', Expect: '100-continue' };
  const slow = request(`${server.url}api/check-link`, { method: 'POST', headers });
  await once(slow, 'continue');
  const stopped = server.stop();
  await expect
    .poll(async () => (await server.client().call(health)).reason, { timeout: 4000 })
    .toBe('offline');
  const [reply] = await once(slow.end(JSON.stringify({ key: server.setUpKey })), 'response');
  expect(reply.resume().statusCode).toBe(200);
  expect(await stopped).toBe(0);
});

it('refuses a newer version’s database, and leaves it untouched', async () => {
  const store = await newStore();
  const db = await openDatabase(store);
  onTestFinished(() => closeDatabase(db, store.kind));
  await db.insertInto('migration').values({ name: '999', timestamp: new Date().toISOString() }).execute();
  const before = await contentsOf(db);
  const refused = { status: 1, stderr: expect.stringContaining('from a newer version') };
  expect(await run('--school', '--port', '0', ...store.args)).toMatchObject(refused);
  expect(await contentsOf(db)).toBe(before);
});

// What depends on no store, or needs SQLite, is tested once: in the run on SQLite.
if (!POSTGRES_URL)
  describe('on SQLite', () => {
    it('keeps a private, fully synchronised file in a folder of its own', async () => {
      const cwd = newFolder();
      await (await serve([], { cwd })).stop();
      const folder = join(cwd, 'fact-fleet-data');
      if (process.platform !== 'win32') expect(statSync(join(folder, 'school.sqlite')).mode & 0o077).toBe(0);
      const db = await openDatabase({ kind: 'sqlite', folder });
      const settings = db.selectFrom(['pragma_journal_mode', 'pragma_synchronous']).selectAll();
      expect(await settings.execute()).toEqual([{ journal_mode: 'wal', synchronous: 2 }]);
      await db.destroy();
    });

    it('backs up a running school to one file, from which it can be restored', async () => {
      const [{ args }, restored] = [await newStore(), newFolder()];
      const admin = await addAdmin(await serve(args));
      const early = await admin.must(invite);
      const file = join(restored, 'school.sqlite');
      expect(await run('--backup', file, ...args)).toMatchObject({ status: 0 });
      const late = await admin.must(invite);
      expect(await run('--backup', file, ...args)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('already exists'),
      });
      expect(readdirSync(restored)).toEqual(['school.sqlite']);
      const client = (await serve(['--data', restored])).client();
      expect(await client.call(checkLink, { key: early.key })).toMatchObject({ ok: true });
      expect(await client.call(checkLink, { key: late.key })).toMatchObject({ reason: 'dead-link' });
    });

    it('makes no school by backing up a mistyped folder, and does not touch a file that is no database', async () => {
      const folder = newFolder();
      const missing = await run('--backup', join(folder, 'copy'), '--data', join(folder, 'typo'));
      expect(missing).toMatchObject({ status: 1, stderr: expect.stringContaining('there is no school in') });
      expect(readdirSync(folder)).toEqual([]);
      const file = join(folder, 'school.sqlite');
      writeFileSync(file, 'Not a database. '.repeat(100));
      const { status, stderr } = await run('--school', '--port', '0', '--data', folder);
      expect([status, stderr]).toEqual([1, expect.stringMatching(/^fact-fleet: .*not a database.*\n$/)]);
      expect(readFileSync(file, 'utf8')).toBe('Not a database. '.repeat(100));
    });

    it('loads none of the school without --school', async () => {
      const folder = newFolder();
      const installed = join(dirname(COMMAND), '..');
      for (const part of ['bin', 'dist', 'package.json'])
        cpSync(join(installed, part), join(folder, part), { recursive: true });
      // With only the web server's packages, any import of the school's would fail.
      for (const name of ['hono', '@hono'])
        cpSync(join('node_modules', name), join(folder, 'node_modules', name), { recursive: true });
      const { child, output, ended } = spawnCommand(join(folder, 'bin/fact-fleet.js'), ['--port', '0'], {
        cwd: folder,
      });
      onTestFinished(() => child.kill() && ended);
      await Promise.race([once(child.stdout, 'data'), ended]);
      expect(output.stderr).toBe('');
      const [url] = /http\S+/.exec(output.stdout);
      expect(await (await fetch(url)).text()).not.toContain('fact-fleet-school');
      expect((await fetch(`${url}api/health`)).status).toBe(404);
      expect(existsSync(join(folder, 'fact-fleet-data'))).toBe(false);
    });
  });

it('takes its store from a flag before the environment', () => {
  const storeOf = (...args) =>
    readOptions(['--school', ...args], { DATABASE_URL: 'postgres://b/b' }).school.store;
  expect(storeOf()).toEqual({ kind: 'postgres', url: 'postgres://b/b' });
  expect(storeOf('--database', 'postgresql://a/a')).toEqual({ kind: 'postgres', url: 'postgresql://a/a' });
  expect(storeOf('--data', 'here').kind).toBe('sqlite');
  expect(readOptions([], { DATABASE_URL: 'mysql://b/b' }).school).toBeUndefined();
});

it.each([
  [['--data', 'here'], 'Add --school'],
  [['--school', '--data', 'here', '--database', 'postgres://a/a'], 'Give one of them'],
  [
    ['--school', '--database', 'mysql://a:secret@a/a'],
    /^--database takes a URL such as postgres:..user@host.name\.$/,
  ],
  [['--school', '--data', ''], '--data was given nothing'],
  [['--school', '--url', 'school.example'], '--url takes an address'],
  [['--school', '--proxies', 'two'], '--proxies takes a whole number'],
  [['--backup', 'copy', '--reset-password', 'a@school.example'], 'not both'],
])('refuses %j with a message', (args, message) => {
  expect(() => readOptions(args, {})).toThrow(message);
});
