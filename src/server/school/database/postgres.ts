import { PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';
import { logFailure } from '../log';

export function postgresDialect(url: string): Dialect {
  // Times and sequence numbers are far below 2^53, and SQLite gives them as numbers.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    // A process that hangs while it holds a lock must not stop the others for good.
    idle_in_transaction_session_timeout: 30_000,
  });
  // When PostgreSQL restarts, every connection reports an error, and one that nobody hears ends the process.
  pool.on('connect', (client) => client.on('error', (error) => logFailure('database connection', error)));
  pool.on('error', () => {});
  return new PostgresDialect({ pool });
}
