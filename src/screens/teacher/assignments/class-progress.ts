import {
  EVERYONE,
  progressOf,
  reaches,
  standingAssignments,
  type AssignmentProgress,
  type GivenAssignment,
} from '../../../classroom/given-assignments';
import { sortedBy, unique } from '../../../core/lists';
import type { Student } from '../../../record/student';
import { givenAssignments } from '../../../storage/assignments';
import { shellText } from '../../../text/shell';
import { teacherText } from '../../../text/teacher';
import { distinctName } from '../namesakes';
import type { Standing } from '../use-standings';

/** One assignment, over the students shown. */
export interface ClassProgress {
  readonly code: string;
  readonly given: readonly GivenAssignment[];
  /** Those who have done least come first. */
  readonly rows: readonly (AssignmentProgress & { student: Student })[];
  readonly done: number;
}

/** The one given last comes first. */
export function classProgress(standings: readonly Standing[]): ClassProgress[] {
  const all = [...standingAssignments(givenAssignments.value)].map(([code, given]) => {
    const rows = standings
      .filter(({ student }) => given.some((one) => reaches(one, student)))
      .map(({ student, snapshot }) => ({ student, ...progressOf(code, given, snapshot.assignments) }));
    return {
      code,
      given,
      rows: sortedBy(rows, ({ count }) => count),
      done: rows.filter(({ count, goal }) => count >= goal).length,
    };
  });
  return sortedBy(
    all.filter(({ given, rows }) => rows.length > 0 || given.some(({ audience }) => audience === EVERYONE)),
    ({ given }) => -Math.max(...given.map(({ givenAt }) => givenAt)),
  );
}

export function audienceText({ given, rows }: ClassProgress): string {
  if (given.some(({ audience }) => audience === EVERYONE)) return shellText().allClasses;
  const inClass = rows.filter(({ student }) =>
    given.some((one) => reaches(one, student) && !student.ids.includes(one.audience)),
  );
  if (inClass.length > 0) return unique(inClass.map(({ student }) => student.className)).join(', ');
  return rows.length === 1 && rows[0]
    ? distinctName(rows[0].student)
    : teacherText().students({ count: rows.length });
}
