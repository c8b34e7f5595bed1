import * as v from 'valibot';
import { dayOf } from '../core/days';
import { groupBy, sortedBy, unique } from '../core/lists';
import { changeOf, NOBODY, type EditChange } from '../record/change';
import { valuesOf, type Edits } from '../record/edits';
import { finite, id as studentId } from '../record/fields';
import type { Student } from '../record/student';
import { assignmentOf } from './assignment';
import type { Work } from './dated-work';
import { orRefusal, Refusal } from './refusal';
import { countToward } from './schedule';
import { readCode } from './short-code';

function isAssignmentCode(code: string): boolean {
  return !(orRefusal(() => assignmentOf(readCode(code))) instanceof Refusal) && readCode(code) === code;
}

const GivenSchema = v.object({
  audience: v.string(),
  code: v.pipe(v.string(), v.check(isAssignmentCode)),
  /** Its codes before it was edited. Answers under them still count. */
  earlierCodes: v.fallback(v.array(v.string()), []),
  givenAt: v.fallback(finite, 0),
  /** It is kept, so that an old backup cannot give it again. */
  withdrawn: v.fallback(v.boolean(), false),
});

/** An assignment, with whom it was given to. */
export type GivenAssignment = v.InferOutput<typeof GivenSchema> & { readonly id: string };

export const EVERYONE = '*';
export const classAudience = (classId: string): string => `class:${classId}`;
/** It names the class, so a child who moves to another leaves the group. */
export const groupAudience = (classId: string, groupId: string): string => `group:${classId}:${groupId}`;

export function audiencesOf({
  ids,
  classIds,
  groups,
}: Pick<Student, 'ids' | 'classIds' | 'groups'>): string[] {
  const inClass = (classId: string): string[] => [
    classAudience(classId),
    ...groups.map((groupId) => groupAudience(classId, groupId)),
  ];
  return [EVERYONE, ...classIds.flatMap(inClass), ...ids];
}

/** The id of the class that an audience is, or is a group in. */
export function classOfAudience(audience: string): string | undefined {
  // A release 1 class's id is its name, which may have a colon.
  return (/^class:(.+)$/.exec(audience) ?? /^group:(.+):[^:]+$/.exec(audience))?.[1];
}

export function reaches({ audience }: GivenAssignment, student: Student): boolean {
  return audiencesOf(student).includes(audience);
}

/** The same on every device, so that opening one link twice gives one assignment. */
export const assignmentId = (audience: string, firstCode: string): string => `${audience}/${firstCode}`;

export function assignmentChange(audience: string, id: string, edits: Edits): EditChange {
  return changeOf('assignment', v.is(studentId, audience) ? audience : NOBODY, id, edits);
}

/** Undefined for one that only a newer version can read. */
export function givenAssignmentOf({ id, body }: EditChange): GivenAssignment | undefined {
  const parsed = v.safeParse(GivenSchema, valuesOf(body));
  return parsed.success ? { ...parsed.output, id } : undefined;
}

export const codesOf = ({ code, earlierCodes }: GivenAssignment): string[] => [code, ...earlierCodes];

/** By code, without any that an edit has replaced. One can be given to a class, and to children who opened its link. */
export function standingAssignments(given: readonly GivenAssignment[]): Map<string, GivenAssignment[]> {
  const live = sortedBy(
    given.filter(({ withdrawn }) => !withdrawn),
    ({ earlierCodes }) => -earlierCodes.length,
  );
  const latest = new Map<string, string>();
  for (const one of live) {
    const code = latest.get(one.code) ?? one.code;
    for (const known of codesOf(one)) if (!latest.has(known)) latest.set(known, code);
  }
  return groupBy(live, ({ code }) => latest.get(code) ?? code);
}

export interface AssignmentProgress {
  readonly code: string;
  readonly goal: number;
  readonly dueDay: number | null;
  /** Right answers, or days, so far, up to the goal. */
  readonly count: number;
  readonly total: number;
}

/** Where it repeats, in the week of `day`, or in its last if that is over. */
export function progressOf(
  code: string,
  given: readonly GivenAssignment[],
  work: Work,
  day: number,
): AssignmentProgress {
  const assignment = assignmentOf(code);
  const { goal, dueDay } = assignment;
  const codes = unique([code, ...given.flatMap(codesOf)]);
  const givenDay = Math.min(day, ...given.map(({ givenAt }) => dayOf(givenAt, 0)));
  const total = countToward(assignment, { codes, givenDay }, work, day);
  return { code, goal, dueDay, count: Math.min(goal, total), total };
}

const DAYS_SHOWN_WHEN_DONE = 7;
const DAYS_SHOWN_WHEN_LATE = 28;

/** What a student has to do, the soonest first, and then what they have just finished. */
export function assignmentsFor(
  student: Student,
  given: readonly GivenAssignment[],
  work: Work,
  today: number,
): AssignmentProgress[] {
  const audiences = audiencesOf(student);
  const theirs = standingAssignments(given.filter(({ audience }) => audiences.includes(audience)));
  const shown = [...theirs].flatMap(([code, copies]) => {
    const progress = progressOf(code, copies, work, today);
    if (assignmentOf(code).isWeekly) return today > (progress.dueDay ?? today) ? [] : progress;
    const age = today - Math.max(progress.dueDay ?? 0, ...copies.map(({ givenAt }) => dayOf(givenAt, 0)));
    if (progress.count >= progress.goal) return age > DAYS_SHOWN_WHEN_DONE ? [] : progress;
    return progress.dueDay !== null && age > DAYS_SHOWN_WHEN_LATE ? [] : progress;
  });
  const byDueDay = sortedBy(shown, ({ dueDay }) => dueDay ?? Number.MAX_SAFE_INTEGER);
  return sortedBy(byDueDay, ({ count, goal }) => Number(count >= goal));
}

/** An edit keeps the serial, which is all that a typed code can say of where it came from. */
export function isEditOf(code: string, earlierCode: string): boolean {
  return assignmentOf(code).serial === assignmentOf(earlierCode).serial;
}
