import { computed } from '@preact/signals';
import { NO_WORK } from '../classroom/dated-work';
import {
  assignmentChange,
  assignmentId,
  assignmentsFor,
  codesOf,
  givenAssignmentOf,
  isEditOf,
  reaches,
  type GivenAssignment,
} from '../classroom/given-assignments';
import { unique } from '../core/lists';
import type { EditChange } from '../record/change';
import { editsOf } from '../record/edits';
import type { Student } from '../record/student';
import { today } from '../system/clock';
import { heldEdits, recordsOf } from './memory';
import { submit } from './outbox';

/** Changed at once, and saved behind. */
export const givenAssignments = computed(() =>
  recordsOf('assignment').flatMap((record) => givenAssignmentOf(record) ?? []),
);

function edit(
  { audience, id }: Pick<GivenAssignment, 'audience' | 'id'>,
  values: Partial<GivenAssignment>,
): EditChange {
  const seen = heldEdits('assignment', assignmentChange(audience, id, {}).owner, id);
  return assignmentChange(audience, id, editsOf(values, seen, Date.now()));
}

export const withdrawal = (given: GivenAssignment): EditChange => edit(given, { withdrawn: true });

/** What was done toward the assignments that it `follows` still counts. */
function giving(audience: string, code: string, follows: readonly GivenAssignment[]): EditChange {
  const earlierCodes = unique(follows.flatMap(codesOf)).filter((earlier) => earlier !== code);
  const id = follows.find((one) => one.audience === audience)?.id ?? assignmentId(audience, code);
  return edit({ audience, id }, { audience, code, earlierCodes, givenAt: Date.now(), withdrawn: false });
}

/** For an edit, `replaced` is the assignment as it was. Audiences that it no longer names lose it. */
export function giveAssignment(
  audiences: readonly string[],
  code: string,
  replaced: readonly GivenAssignment[] = [],
): void {
  const given = audiences.map((audience) => giving(audience, code, replaced));
  const dropped = replaced.filter((one) => !given.some(({ id }) => id === one.id));
  submit([...given, ...dropped.map(withdrawal)]);
}

/** A child opens a code. An edit of one of their current assignments takes its place, and an older code changes nothing. */
export function takeAssignment(student: Student, code: string): void {
  const current = assignmentsFor(student, givenAssignments.peek(), NO_WORK, today()).map((one) => one.code);
  const theirs = givenAssignments.peek().filter((one) => !one.withdrawn && reaches(one, student));
  const isKnown = (one: GivenAssignment): boolean =>
    one.earlierCodes.includes(code) ||
    (one.audience === student.id && one.code === code && current.includes(code));
  if (theirs.some(isKnown)) return;
  const follows = theirs.filter(
    (one) => one.code === code || (current.includes(one.code) && isEditOf(code, one.code)),
  );
  submit([giving(student.id, code, follows)]);
}

export function withdrawAssignments(given: readonly GivenAssignment[]): void {
  submit(given.map(withdrawal));
}
