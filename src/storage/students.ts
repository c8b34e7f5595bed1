import { computed } from '@preact/signals';
import { deletionChange, studentChange, type EditChange } from '../record/change';
import { editsOf, mergeEdits } from '../record/edits';
import { createId, STUDENT_ID_LENGTH } from '../record/ids';
import { displayNames } from '../record/names';
import type { Profile, Student } from '../record/student';
import { secureRandom } from '../system/secure-random';
import { deletionOf, directory, heldEdits } from './memory';
import { submit } from './outbox';

/** Changed at once, and saved behind. Where saving is impossible, this is the only copy. */
export const students = computed(() => directory.value.students);
export const archivedStudents = computed(() => directory.value.archived);
export const shownNames = computed(() => displayNames(students.value));

export const newStudentId = (): string => createId(STUDENT_ID_LENGTH, secureRandom);

export function studentEdit(id: string, changes: Partial<Profile>): EditChange {
  const seen = mergeEdits(heldEdits('student', id, id), directory.peek().byId.get(id)?.edits ?? {});
  return studentChange(id, editsOf(changes, seen, Date.now()));
}

/** A child makes their own pilot. Returns its id. */
export function addStudent({ name, ...profile }: Partial<Profile>): string {
  const id = newStudentId();
  submit([studentEdit(id, { ...profile, ownName: name })]);
  return id;
}

/** One transaction, however many they are. */
export function updateStudents(chosen: readonly Pick<Student, 'id'>[], changes: Partial<Profile>): void {
  submit(chosen.map(({ id }) => studentEdit(id, changes)));
}

export function updateStudent(id: string, changes: Partial<Profile>): void {
  const student = directory.peek().byId.get(id);
  if (student) updateStudents([student], changes);
}

/** With `deleted` false, it lets a deleted student's records in again. */
export function deletionEdit(id: string, deleted: boolean): EditChange {
  return deletionChange(id, editsOf({ deleted }, deletionOf(id), Date.now()));
}

export function deleteStudent({ ids }: Student): void {
  submit(ids.map((id) => deletionEdit(id, true)));
}
