import type { Student } from '../record/student';
import { announceChange, notifyHere } from './changes';
import { transact, type Writing } from './database';
import { flush } from './outbox';
import type { OnProgress } from '../system/pacing';
import { loadStudents, writeStudent } from './students';

/** All or nothing, after the writes that were waiting. Once it resolves, this tab and the others know. */
export async function commit<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
  await flush();
  const result = await transact(work);
  await loadStudents();
  announceChange();
  notifyHere();
  return result;
}

/** For a student whom someone has asked for by name, even if they were once deleted here. */
export async function admitStudent(transaction: Writing, student: Student): Promise<void> {
  await Promise.all([
    transaction.objectStore('deleted').delete(student.id),
    writeStudent(transaction, student),
  ]);
}

const BATCH = 200;

export function admitStudents(admitted: readonly Student[], onProgress?: OnProgress): Promise<void> {
  return commit(async (transaction) => {
    for (let start = 0; start < admitted.length; start += BATCH) {
      onProgress?.(start / admitted.length);
      await Promise.all(
        admitted.slice(start, start + BATCH).map((student) => admitStudent(transaction, student)),
      );
    }
  });
}
