import { deletionChange, studentChange, type EditChange } from '../record/change';
import { editsOf, mergeEdits } from '../record/edits';
import { createId, STUDENT_ID_LENGTH } from '../record/ids';
import type { Profile, Student } from '../record/student';
import { secureRandom } from '../system/secure-random';
import { GUEST_ID, SECOND_GUEST_ID, secondGuest } from './current';
import { device, updateDevice } from './device';
import { deletionOf, directory, heldEdits } from './memory';
import { submit } from './outbox';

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

/** For a guest too. */
export function updateProfile(id: string, changes: Partial<Profile>): void {
  if (id === GUEST_ID) updateDevice({ guest: { ...device.peek().guest, ...changes } });
  else if (id === SECOND_GUEST_ID) secondGuest.value = { ...secondGuest.peek(), ...changes };
  else updateStudent(id, changes);
}

/** With `deleted` false, it lets a deleted student's records in again. */
export function deletionEdit(id: string, deleted: boolean): EditChange {
  return deletionChange(id, editsOf({ deleted }, deletionOf(id), Date.now()));
}

export function deleteStudent({ ids }: Student): void {
  submit(ids.map((id) => deletionEdit(id, true)));
}
