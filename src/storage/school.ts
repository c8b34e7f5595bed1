// All that the rest of the app knows of a school server. Its own code is downloaded only where there is one.
import { signal } from '@preact/signals';
import type { Student } from '../record/student';
import { SCHOOL_TAG } from '../school/links';

export const hasSchool =
  typeof document !== 'undefined' && document.querySelector(`meta[name=${SCHOOL_TAG}]`) !== null;

/**
 * `local`: their progress is only here. `synced`: it also goes to the school. `visiting`: they have signed in on a
 * shared device. `away`: some of their records are here, but nobody may play as them or see them.
 */
export type Presence = 'local' | 'synced' | 'visiting' | 'away';

export const presenceOf = signal<(student: Student) => Presence>(() => 'local');
