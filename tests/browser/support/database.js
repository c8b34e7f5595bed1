import { expect } from '@playwright/test';
import { rebuildSummary } from '../../../src/learning/summary.ts';

/** Every store's `[key, value]` pairs, read from outside the app. */
export function dumpDatabase(page) {
  return page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('fact-fleet'));
    const transaction = database.transaction(database.objectStoreNames);
    const stores = {};
    for (const name of database.objectStoreNames) {
      const store = transaction.objectStore(name);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
      stores[name] = keys.map((key, index) => [key, values[index]]);
    }
    database.close();
    return { version: database.version, stores };
  });
}

/** Makes the database that a dump describes, before the app has opened. */
export async function plantDatabase(page, dump) {
  await page.goto('./icons/icon.svg');
  await page.evaluate(
    ({ version, stores }) =>
      new Promise((resolve) => {
        const request = indexedDB.open('fact-fleet', version);
        request.onupgradeneeded = () => {
          for (const [name, records] of Object.entries(stores)) {
            const store = request.result.createObjectStore(name);
            for (const [key, value] of records) store.put(value, key);
          }
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    dump,
  );
}

const roundsIn = ({ stores }) => stores.rounds.map(([, round]) => round);
export const answersIn = (dump) => roundsIn(dump).flatMap(({ answers }) => answers);

export const studentIdsIn = ({ stores }) =>
  stores.records.flatMap(([[kind, id]]) => (kind === 'student' ? id : []));

export function expectSummariesToAgree(dump) {
  for (const id of studentIdsIn(dump)) {
    const rounds = roundsIn(dump).filter(({ studentId }) => studentId === id);
    const parts = dump.stores.summaries.filter(
      ([[owner, part]]) => owner === id && !['latest', 'digest'].includes(part),
    );
    const { totals, mastery } = rebuildSummary(rounds, Date.now());
    expect(Object.fromEntries(parts.map(([[, part], { json }]) => [part, JSON.parse(json)]))).toEqual(
      rounds.length > 0 ? { totals, ...mastery } : {},
    );
  }
}

/** The record holds exactly this many answers, and the summaries agree with it. */
export async function expectSaved(page, count) {
  await expect.poll(async () => answersIn(await dumpDatabase(page)).length).toBe(count);
  await expect(async () => expectSummariesToAgree(await dumpDatabase(page))).toPass({ timeout: 15_000 });
}
