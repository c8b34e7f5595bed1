import { computed } from '@preact/signals';
import type { Enrolment } from '../../../classroom/roster/enrolment';
import type { Known } from '../../../classroom/roster/people';
import { createId, STUDENT_ID_LENGTH } from '../../../record/ids';
import { createStudent, editStudent } from '../../../record/student';
import { admitStudents } from '../../../storage/bulk';
import { students } from '../../../storage/students';
import type { OnProgress } from '../../../system/pacing';
import { secureRandom } from '../../../system/secure-random';

/** The record does not yet keep an archive, or what a list said. */
export const knownStudents = computed<readonly Known[]>(() =>
  students.value.map((student) => ({ ...student, archived: false, isListed: true, listedAs: null })),
);

export function enrolStudents(enrolments: readonly Enrolment[], onProgress: OnProgress): Promise<void> {
  const byId = new Map(students.peek().map((student) => [student.id, student]));
  const saved = enrolments.map(({ id, details }) => {
    const profile = Object.fromEntries(
      Object.entries(details).filter(([field]) => !['archived', 'listedAs'].includes(field)),
    );
    const student = byId.get(id ?? '');
    return student
      ? editStudent(student, profile, Date.now())
      : createStudent(createId(STUDENT_ID_LENGTH, secureRandom), profile, Date.now());
  });
  return admitStudents(saved, onProgress);
}
