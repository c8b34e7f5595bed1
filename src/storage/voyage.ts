import { changeOf } from '../record/change';
import { editsOf, mergeEdits, type Edits } from '../record/edits';
import type { Fields } from '../record/json';
import type { Student } from '../record/student';
import { logOf, type Log } from '../voyage/log';
import { isGuest } from './current';
import { catchUp } from './log';
import { recordsOf } from './memory';
import { submit } from './outbox';
import { readOrWarn } from './save-state';

const RECORD_ID = 'log';

export const loadVoyages = (): Promise<void> => readOrWarn(() => catchUp('voyage'));

function heldFor({ ids }: Student): Edits {
  return recordsOf('voyage')
    .filter(({ owner, id }) => ids.includes(owner) && id === RECORD_ID)
    .reduce<Edits>((edits, { body }) => mergeEdits(edits, body), {});
}

/** With all that the students who are joined to them have earned. */
export const voyageOf = (student: Student): Log => logOf(heldFor(student));

/** Takes `ENTRIES`. A guest keeps nothing. */
export function addToVoyage(student: Student, entries: Fields): void {
  if (isGuest(student.id)) return;
  submit([changeOf('voyage', student.id, RECORD_ID, editsOf(entries, heldFor(student), Date.now()))]);
}
