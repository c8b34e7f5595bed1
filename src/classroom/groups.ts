import type { SchoolClass } from '../record/directory';
import type { Edits } from '../record/edits';
import type { Student } from '../record/student';
import { groupAudience } from './given-assignments';

/** Some of a class. Its name is a field of the class, and who is in it a field of each student. */
export interface Group {
  readonly id: string;
  readonly name: string;
  readonly schoolClass: SchoolClass;
}

const PREFIX = 'group/';
export const groupField = (id: string): string => PREFIX + id;

/** `edits` are those of all the class's ids, merged. A group that was removed has no name. */
export function groupsIn(schoolClass: SchoolClass, edits: Edits): Group[] {
  return Object.entries(edits).flatMap(([field, [, name]]) =>
    field.startsWith(PREFIX) && typeof name === 'string'
      ? { id: field.slice(PREFIX.length), name, schoolClass }
      : [],
  );
}

export const isInGroup = ({ groups, className }: Student, { id, schoolClass }: Group): boolean =>
  className === schoolClass.name && groups.includes(id);

export const audiencesOfGroup = ({ id, schoolClass }: Group): string[] =>
  schoolClass.ids.map((classId) => groupAudience(classId, id));
