// Devices that run the app's own storage and sync engine, each on its own database and network.
import { beforeEach, expect, vi } from 'vitest';
import { signIn } from '../../../../src/school/routes/accounts.ts';
import { issueCards, signInWithCard } from '../../../../src/school/routes/students.ts';
import * as calls from '../../../../src/sync/call.ts';
import { openDevice, openTab, recordOn } from '../../storage/tabs.js';
import { PASSWORD } from '../support/people.js';

beforeEach(() => {
  vi.useRealTimers();
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false, querySelector: () => null }));
});

const MODULES = 'engine link state student-sign-in teacher-sign-in';

/** `line` stands between the app and the server, and can be replaced to drop or alter what passes. */
export async function connect(tab, client) {
  const device = { ...tab, client, line: (address, request) => client.send(address, request) };
  vi.doMock('../../../../src/sync/call.ts', () => ({
    ...calls,
    call: calls.callThrough((...sent) => device.line(...sent)),
  }));
  for (const name of MODULES.split(' '))
    Object.assign(device, await import(`../../../../src/sync/${name}.ts`));
  await device.loadLink();
  return device;
}

export const newDevice = async (school) => connect(await openDevice(), school.client());

/** Another page on the device that was opened last. */
export const newTab = async ({ client }) => connect(await openTab(), client);

/** Returns a function that plugs it in again. */
export function replaceLine(device, line) {
  const before = device.line;
  device.line = (address, request) => line(address, request, before);
  return () => (device.line = before);
}

export const unplug = (device) => replaceLine(device, () => Promise.reject(new TypeError('Failed to fetch')));

export async function sync(...devices) {
  for (const device of devices) expect(await device.syncNow()).toBe(true);
}

export async function signInAs(device, { email }) {
  await device.teacherSignedIn(await device.client.must(signIn, { email, password: PASSWORD }));
  await sync(device);
  return device;
}

export const teachersDevice = async (school, teacher) => signInAs(await newDevice(school), teacher);

/** Returns their ids. */
export async function enrol(device, className, names) {
  await device.enrolStudents(names.map((name) => ({ details: { name, className } })));
  return names.map((name) => device.students.value.find((student) => student.name === name).id);
}

export const showCard = async (device, secret) =>
  device.signInWithCard(await device.client.must(signInWithCard, { secret }));

export async function useCard(device, teacher, studentId) {
  const [{ secret }] = (await teacher.must(issueCards, { students: [{ studentId }] })).cards;
  const { loaded } = await showCard(device, secret);
  expect(await loaded).toBe(true);
  device.chooseStudent(studentId);
  return device;
}

export const homeDevice = async (school, teacher, studentId) =>
  useCard(await newDevice(school), teacher, studentId);

/** Starts a round, and returns a function that gives more answers in it. */
export function startPlaying(device, studentId) {
  const recorder = device.startRecording({ studentId, activity: 'typing', mode: 'custom' });
  return (count = 1) => {
    const attempt = { how: 'typed', operation: 'mul', left: 8, right: 4, given: 32, correct: true };
    for (let given = 0; given < count; given++)
      recorder.answer({ ...attempt, thinkMs: 900, typingMs: 300 }, { score: recorder.round().score + 1 });
    return device.flush();
  };
}

export const play = (device, studentId, count) => startPlaying(device, studentId)(count);

export const answersOn = async (device, studentId) => (await device.fetchSummary(studentId)).totals.answers;

export async function expectEqualRecords(first, ...others) {
  for (const other of others) expect(await recordOn(other)).toEqual(await recordOn(first));
}

/** Every key and value in the device's database, as text. */
export function everythingOn(device) {
  return device.read(async (transaction) => {
    const stores = [...transaction.objectStoreNames].map((name) => transaction.objectStore(name));
    return JSON.stringify(await Promise.all(stores.flatMap((store) => [store.getAllKeys(), store.getAll()])));
  });
}
