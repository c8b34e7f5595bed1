import { signal } from '@preact/signals';
import { chooseStudent, GUEST_ID } from '../../storage/current';
import { studentAccounts } from '../../sync/state';
import { signOutStudent } from '../../sync/student-sign-in';
import { signOutTeacher } from '../../sync/teacher-sign-in';
import { forgetCards } from './held-cards';
import { endVisit } from './visit';

export const isTeacherLeaving = signal(false);

/** For a shared device. */
export async function signOutChildren(): Promise<void> {
  endVisit();
  chooseStudent(GUEST_ID);
  for (const { id } of studentAccounts.peek()) await signOutStudent(id);
}

/** A fresh page holds nothing of their pupils in memory. */
export function forgetTeacher(): void {
  forgetCards();
  chooseStudent(GUEST_ID);
  endVisit();
  location.reload();
}

export async function leaveAsTeacher(): Promise<void> {
  isTeacherLeaving.value = true;
  await signOutTeacher().finally(forgetTeacher);
}
