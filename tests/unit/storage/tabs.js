import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, beforeEach, vi } from 'vitest';
import { FRIDAY } from '../classroom/school';

function createWebStorage() {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', createWebStorage());
  vi.stubGlobal('addEventListener', () => {});
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], now: FRIDAY });
});

afterEach(() => {
  vi.clearAllTimers();
  vi.restoreAllMocks();
});

const MODULES = `assignments backup cards current database device digests enrolment groups log memory outbox progress recorder reports restore
  rounds save-state start student-edits students summaries voyage`;

/** A page of its own: new memory, on the same device. */
export async function openTab() {
  vi.resetModules();
  const tab = {};
  for (const name of MODULES.split(/\s+/))
    Object.assign(tab, await import(`../../../src/storage/${name}.ts`));
  await tab.loadApply();
  await tab.openRecord();
  await tab.flush();
  return { ...tab, fetchSummary: async (id) => (await tab.fetchDerived(id)).summary };
}

/** A first page on a device of its own. Its connection stays open, so several can be used side by side. */
export function openDevice() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', createWebStorage());
  return openTab();
}

const ignore = () => {};

export async function backUp(tab, chosen) {
  return new Uint8Array(Buffer.concat((await tab.makeBackup(chosen, ignore)).pieces));
}

export async function restore(tab, files, choices = {}) {
  const checked = await Promise.all([files].flat().map((file) => tab.checkBackup(file, ignore)));
  await tab.restoreBackups(checked, choices, ignore);
  return tab.previewOf(checked);
}

/** All that a device holds, without what is its own or only worked out. */
export function recordOn(tab) {
  return tab.read(async (transaction) => {
    const [records, rounds] = ['records', 'rounds'].map((name) => transaction.objectStore(name));
    return {
      keys: await records.getAllKeys(),
      records: await records.getAll(),
      rounds: await rounds.getAll(),
    };
  });
}

/** Starts a round, and returns a function that gives one more answer in it. */
export function startRound(tab, studentId, operation = 'mul') {
  const recorder = tab.startRecording({ studentId, activity: 'typing', mode: 'custom' });
  return (correct = true) => {
    vi.setSystemTime(Date.now() + 1000);
    const attempt = { operation, left: 8, right: 4, given: 0, correct, thinkMs: 900 };
    recorder.answer({ ...attempt, how: 'typed', typingMs: 300 }, { score: recorder.round().score + 1 });
    return tab.flush();
  };
}

export async function tabWithStudent() {
  const tab = await openTab();
  const id = tab.addStudent({ name: 'Ada' });
  await tab.flush();
  return { tab, id };
}

export async function shownAnswers(tab, studentId) {
  await tab.loadSummary(studentId);
  return tab.summaryOf(studentId).value.totals.answers;
}

/** Works on the database from outside the app. */
export async function onDisk(work, version, upgrade) {
  const database = await openDB('fact-fleet', version, { upgrade });
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

/** Makes the disk refuse to store anything more. Returns a function that makes room. */
export function fillDisk() {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  return () => put.mockRestore();
}
