import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { createId, STUDENT_ID_LENGTH } from '../record/ids';
import { displayNames } from '../record/names';
import {
  createStudent,
  editStudent,
  mergeStudents,
  StudentSchema,
  type Profile,
  type Student,
} from '../record/student';
import { rangeOf, withDatabase, type Writing } from './database';
import { enqueue, isWaiting, readOrWarn } from './outbox';
import { secureRandom } from '../system/secure-random';

/** Changed at once, and saved behind. Where saving is impossible, this is the only copy. */
export const students = signal<readonly Student[]>([]);
export const shownNames = computed(() => displayNames(students.value));

let editCount = 0;

/** The key gives the id, so that even a wholly damaged record leaves its student's rounds within reach. */
function readStudent(id: string, stored: unknown): Student | undefined {
  const parsed = v.safeParse(StudentSchema, { ...(typeof stored === 'object' ? stored : {}), id });
  return parsed.success ? parsed.output : undefined;
}

export async function loadStudents(): Promise<void> {
  const editsBefore = editCount;
  await readOrWarn(async () => {
    const [ids, values] = await withDatabase((database) => {
      const { store } = database.transaction('students');
      return Promise.all([store.getAllKeys(), store.getAll()]);
    });
    if (editCount !== editsBefore) return loadStudents();
    const isUnsaved = ({ id }: Student): boolean => isWaiting(`student/${id}`);
    const stored = ids.flatMap((id, index) => readStudent(id, values[index]) ?? []);
    const loaded = [...stored.filter((student) => !isUnsaved(student)), ...students.peek().filter(isUnsaved)];
    if (JSON.stringify(loaded) !== JSON.stringify(students.peek())) students.value = loaded;
  });
}

export async function isDeleted(transaction: Writing, id: string): Promise<boolean> {
  return (await transaction.objectStore('deleted').count(id)) > 0;
}

/** Merges with the stored student, so that another tab's edits survive. */
export async function writeStudent(transaction: Writing, student: Student): Promise<void> {
  const store = transaction.objectStore('students');
  const record = await store.get(student.id);
  const stored = record === undefined ? undefined : readStudent(student.id, record);
  await store.put(stored ? mergeStudents(stored, student) : student, student.id);
}

export function saveStudent(student: Student): void {
  editCount++;
  const all = students.peek();
  const isNew = !all.some(({ id }) => id === student.id);
  async function write(transaction: Writing): Promise<void> {
    if (!(await isDeleted(transaction, student.id))) await writeStudent(transaction, student);
  }
  enqueue(`student/${student.id}`, write, student);
  students.value = isNew
    ? [...all, student]
    : all.map((other) => (other.id === student.id ? student : other));
}

export function addStudent(profile: Partial<Profile>): Student {
  const student = createStudent(createId(STUDENT_ID_LENGTH, secureRandom), profile, Date.now());
  saveStudent(student);
  return student;
}

export function updateStudent(id: string, changes: Partial<Profile>): void {
  const student = students.peek().find((other) => other.id === id);
  if (student) saveStudent(editStudent(student, changes, Date.now()));
}

function erase(transaction: Writing, id: string): Promise<unknown> {
  return Promise.all([
    transaction.objectStore('students').delete(id),
    transaction.objectStore('reports').delete(id),
    transaction.objectStore('rounds').delete(rangeOf(id)),
    transaction.objectStore('summaries').delete(rangeOf(id)),
    transaction.objectStore('assignments').delete(rangeOf(id)),
  ]);
}

export function deleteStudent(id: string): void {
  editCount++;
  enqueue(`student/${id}`, (transaction) =>
    Promise.all([erase(transaction, id), transaction.objectStore('deleted').put(Date.now(), id)]),
  );
  // A full disk refuses even the small note of the deletion, until erasing alone has made room.
  enqueue(`erase/${id}`, (transaction) => erase(transaction, id));
  students.value = students.peek().filter((student) => student.id !== id);
}
