import { computed } from '@preact/signals';
import { directory } from './memory';
import { presenceOf } from './school';

/** Changed at once, and saved behind. Where saving is impossible, this is the only copy. */
export const students = computed(() =>
  directory.value.students.filter((student) => presenceOf.value(student) !== 'away'),
);
export const archivedStudents = computed(() => directory.value.archived);
