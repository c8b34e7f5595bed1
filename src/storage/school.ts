// All that the rest of the app knows of a school server. Its own code is downloaded only where there is one.
import { signal } from '@preact/signals';
import type { Student } from '../record/student';
import { SCHOOL_TAG } from '../school/links';

export const hasSchool =
  typeof document !== 'undefined' && document.querySelector(`meta[name=${SCHOOL_TAG}]`) !== null;

/**
 * `local`: their progress is only here. `home`: they stay signed in here by their card. `managed`: this is a shared
 * device or a teacher's, where they are the school's to remove. `away`: signed out, though some records may remain.
 */
export type Presence = 'local' | 'home' | 'managed' | 'away';

export const presenceOf = signal<(student: Student) => Presence>(() => 'local');
