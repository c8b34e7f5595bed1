import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';

/** Values are `unknown` because a stored record may be damaged: check each one that is read. */
export interface Schema extends DBSchema {
  /** The body of every record but a round. */
  records: { key: [kind: string, owner: string, id: string]; value: unknown };
  rounds: { key: [studentId: string, roundId: string]; value: unknown };
  summaries: { key: [studentId: string, part: string]; value: unknown };
  /** The number of each record's latest change. */
  log: {
    key: [owner: string, kind: string, id: string];
    value: { number: number };
    indexes: { number: number };
  };
  /** This database's own id, and the last number in its log. */
  head: { key: 'head'; value: unknown };
  /** Who is signed in to a school. Empty on a device that is linked to none. */
  school: { key: 'link'; value: unknown };
  /** While it is linked: the records that the school has not acknowledged as they stand. */
  unsent: { key: [owner: string, kind: string, id: string]; value: unknown };

  // Release 1's. They are emptied once what they hold has been saved as changes.
  students: { key: string; value: unknown };
  reports: { key: string; value: unknown };
  assignments: { key: [audience: string, code: string]; value: unknown };
  deleted: { key: string; value: unknown };
}

type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;
export type Reading = IDBPTransaction<Schema, StoreNames<Schema>[], 'readonly' | 'readwrite'>;

const DATABASE_NAME = 'fact-fleet';
export const RELEASE_1_STORES = ['students', 'reports', 'assignments', 'deleted'] as const;
const STORES: StoreNames<Schema>[] = [
  'records',
  'rounds',
  'summaries',
  'log',
  'head',
  'school',
  'unsent',
  ...RELEASE_1_STORES,
];

/** Step n takes version n to n + 1. Add steps; never change one that has been released. */
const MIGRATIONS: ((database: Database) => void)[] = [
  (database) => {
    for (const store of ['students', 'rounds', 'summaries', 'reports', 'assignments', 'deleted'] as const) {
      database.createObjectStore(store);
    }
  },
  (database) => {
    database.createObjectStore('records');
    database.createObjectStore('log').createIndex('number', 'number');
    database.createObjectStore('head');
  },
  (database) => {
    database.createObjectStore('school');
    database.createObjectStore('unsent');
  },
];

/** Safari can leave an open request unanswered for ever, and so can a frozen tab that blocks an upgrade. */
export const PATIENCE_MS = 5000;

let connection: Promise<Database> | undefined;
const underWay = new Set<Writing>();

function disconnect(): void {
  void connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

function abort(transaction: Writing): void {
  try {
    transaction.abort();
  } catch {
    // It had already ended.
  }
}

/** Safari freezes a page that is left, and a write that is frozen halfway locks every later page out. */
export function releaseDatabase(): void {
  underWay.forEach(abort);
  disconnect();
}

async function open(): Promise<Database> {
  return openDB<Schema>(DATABASE_NAME, MIGRATIONS.length, {
    upgrade: (database, oldVersion) => MIGRATIONS.slice(oldVersion).forEach((migrate) => migrate(database)),
    blocking: disconnect,
    terminated: disconnect,
  });
}

function connect(): Promise<Database> {
  const opening = (connection ??= open());
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new DOMException('The database did not open', 'TimeoutError')),
      PATIENCE_MS,
    );
    void opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A connection can die while the page lives, so `work` gets one more try on a new one. */
async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
  try {
    return await work(await connect());
  } catch (error) {
    disconnect();
    const isDead =
      error instanceof DOMException && ['InvalidStateError', 'UnknownError'].includes(error.name);
    if (!isDead) throw error;
    return work(await connect());
  }
}

/** Sees the database as it stands at one moment. */
export function read<T>(work: (transaction: Reading) => Promise<T>): Promise<T> {
  return withDatabase((database) => {
    const transaction = database.transaction(STORES);
    // A failure reaches the caller through the request that met it.
    transaction.done.catch(() => undefined);
    return work(transaction);
  });
}

/** All or nothing. Resolves only once the write is on disk. */
export function transact<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite', { durability: 'strict' });
    underWay.add(transaction);
    const worked = work(transaction).catch((error: unknown) => {
      abort(transaction);
      throw error;
    });
    const [outcome, commit] = await Promise.allSettled([worked, transaction.done]);
    underWay.delete(transaction);
    // A full disk aborts the transaction, and only the transaction names that cause.
    if (outcome.status === 'rejected') throw transaction.error ?? outcome.reason;
    if (commit.status === 'rejected') throw commit.reason;
    return outcome.value;
  });
}

/** Every key that starts with these. */
export function rangeOf(...start: string[]): IDBKeyRange {
  return IDBKeyRange.bound(start, [...start, []]);
}
