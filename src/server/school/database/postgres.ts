import { PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';
import { logFailure } from '../log';

const MOST_KEPT_STATEMENTS = 200;

/** Planning a read costs more than running it, and a statement that has a name is planned once for a connection. */
function keepReadsPrepared(client: pg.PoolClient): void {
  const query = client.query.bind(client);
  const names = new Map<string, string>();
  client.query = ((text: string, values: unknown[]) => {
    if (text.startsWith('select') && !names.has(text) && names.size < MOST_KEPT_STATEMENTS)
      names.set(text, `read${names.size}`);
    return query({ name: names.get(text), text, values });
  }) as typeof query;
}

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
  pool.on('connect', keepReadsPrepared);
  return new PostgresDialect({ pool });
}
