import type { Digest } from '../classroom/digest';
import { mergeAll } from '../record/change';
import type { Student } from '../record/student';
import { rangeOf, read, transact, type Writing } from './database';
import { readRoundChanges, roundsIn, standIn, waitingRounds } from './rounds';
import {
  derivedFrom,
  digestFrom,
  readBasis,
  readDerived,
  readDigest,
  writeDerived,
  writeDigest,
  type Basis,
  type Derived,
} from './summary-store';

/** Saves the next reader the work, unless the rounds have changed meanwhile. A full disk only costs that time again. */
function keep(basis: Basis, write: (transaction: Writing) => Promise<void>): Promise<void> {
  return transact(async (transaction) => {
    const ids = basis.numbers.map(([id]) => id);
    const now = await readBasis(transaction, { id: basis.id, ids });
    const isHere = (await transaction.objectStore('records').count(['student', basis.id, basis.id])) > 0;
    if (isHere && JSON.stringify(now) === JSON.stringify(basis)) await write(transaction);
  }).catch(() => undefined);
}

interface Found {
  readonly derived: Derived;
  readonly basis: Basis;
  /** `ahead` holds rounds that are still waiting for the disk, and so is not to be kept. */
  readonly state: 'stored' | 'rebuilt' | 'ahead';
}

function find(studentId: string): Promise<Found> {
  const who = standIn(studentId);
  const waiting = waitingRounds(who.ids);
  return read(async (transaction) => {
    const basis = await readBasis(transaction, who);
    const stored = waiting.length === 0 && (await readDerived(transaction, basis));
    if (stored) return { derived: stored, basis, state: 'stored' };
    const rounds = mergeAll([...(await readRoundChanges(transaction, who.ids)), ...waiting]);
    return { derived: derivedFrom(roundsIn(rounds)), basis, state: waiting.length > 0 ? 'ahead' : 'rebuilt' };
  });
}

/** With the rounds that are not saved yet. It works on a full disk. */
export async function fetchDerived(studentId: string): Promise<Derived> {
  const { derived, basis, state } = await find(studentId);
  if (state === 'rebuilt' && derived.summary.totals.answers > 0)
    void keep(basis, (transaction) => writeDerived(transaction, basis, derived));
  return derived;
}

/** For each student, the stored digest if it is up to date. */
function fetchStoredDigests(students: readonly Student[]): Promise<(Digest | undefined)[]> {
  return read((transaction) =>
    Promise.all(
      students.map(async (student) => {
        if (waitingRounds(student.ids).length > 0) return undefined;
        const basis = await readBasis(transaction, student);
        const digest = await readDigest(transaction, basis, student.timeLimit);
        if (digest) return digest;
        const counts = await Promise.all(
          student.ids.map((id) => transaction.objectStore('rounds').count(rangeOf(id))),
        );
        return counts.some(Boolean) ? undefined : digestFrom(derivedFrom([]), student.timeLimit);
      }),
    ),
  );
}

/** Each student's is kept as soon as it is made, so a long run of these can be interrupted at any point. */
async function makeDigest({ id, timeLimit }: Student): Promise<Digest> {
  const { derived, basis, state } = await find(id);
  if (state !== 'ahead')
    await keep(basis, async (transaction) => {
      if (state === 'rebuilt') await writeDerived(transaction, basis, derived);
      await writeDigest(transaction, basis, derived, timeLimit);
    });
  return digestFrom(derived, timeLimit);
}

/** Where storage cannot be read, a digest holds only what is waiting to be saved. */
export function fetchDigest(student: Student): Promise<Digest> {
  return makeDigest(student).catch(() =>
    digestFrom(derivedFrom(roundsIn(waitingRounds(student.ids))), student.timeLimit),
  );
}

/** Those that are stored come first. With each comes how far the making of the others has got, from 0 to 1. */
export async function* fetchDigests(students: readonly Student[]): AsyncGenerator<[Student, Digest, number]> {
  const stored = await fetchStoredDigests(students).catch(() => []);
  const missing: Student[] = [];
  for (const [index, student] of students.entries()) {
    const digest = stored[index];
    if (digest) yield [student, digest, 0];
    else missing.push(student);
  }
  for (const [index, student] of missing.entries())
    yield [student, await fetchDigest(student), (index + 1) / missing.length];
}
