import { computed } from '@preact/signals';
import { archivedStudents, students } from '../../../storage/students';

export { enrolStudents } from '../../../storage/enrolment';

export const knownStudents = computed(() => [...students.value, ...archivedStudents.value]);
