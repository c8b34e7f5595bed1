// Runs the school's tests on a throwaway PostgreSQL. Arguments go to Vitest, in place of the school's folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './postgres';

const given = process.argv.slice(2);
const postgres = await startPostgres();
const tests = spawn(
  process.execPath,
  ['node_modules/vitest/vitest.mjs', 'run', ...(given.length > 0 ? given : ['tests/unit/school'])],
  { stdio: 'inherit', env: { ...process.env, TEST_DATABASE_URL: postgres.url } },
);
// PostgreSQL is a daemon, and would outlive an interrupted run.
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => tests.kill(signal));
const [status] = (await once(tests, 'close')) as [number | null];
await postgres.remove();
process.exitCode = status ?? 1;
