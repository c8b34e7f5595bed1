import { groupBy } from '../core/lists';
import type { EditChange } from './change';
import { editsWhere, mergeEdits } from './edits';
import { studentOf, TEACHER_FIELDS, type Student } from './student';

export interface SchoolClass {
  readonly name: string;
  /** Several where classes were made apart, or merged, under one name. */
  readonly ids: readonly string[];
}

/** Who is who, once joins and classes are worked out. */
export interface Directory {
  readonly students: readonly Student[];
  readonly archived: readonly Student[];
  /** By `classKey`: those that have a student who is not archived. */
  readonly classes: ReadonlyMap<string, SchoolClass>;
  /** By any of their ids. */
  readonly byId: ReadonlyMap<string, Student>;
}

/** Class names match whatever their case and spacing. */
export const classKey = (name: string): string => name.normalize('NFC').toLowerCase().replace(/\s/g, '');

// Reading a record is the costly part, and one edit leaves all the others as they were.
const read = new WeakMap<EditChange, Student>();

function readStudent(change: EditChange): Student {
  const student = read.get(change) ?? studentOf(change.id, change.body);
  read.set(change, student);
  return student;
}

/** Follows joins to their end. Two devices can join a pair both ways round: then the lowest id stands for them. */
function leaderOf(student: Student, all: ReadonlyMap<string, Student>): string {
  const path = [student.id];
  for (let next = all.get(student.joinedTo); next; next = all.get(next.joinedTo)) {
    if (path.includes(next.id)) return path.slice(path.indexOf(next.id)).reduce((a, b) => (a < b ? a : b));
    path.push(next.id);
  }
  return path.reduce((_, last) => last);
}

/** The leader's name, class and settings stand. Of the child's own choices, the latest do. */
function joined(leader: Student, members: readonly Student[]): Student {
  if (members.length === 1) return leader;
  const shared = editsWhere(
    members.map(({ edits }) => edits).reduce(mergeEdits),
    (field) => field !== 'archived' && field !== 'joinedTo',
  );
  const own = editsWhere(leader.edits, (field) => field === 'ownName' || TEACHER_FIELDS.includes(field));
  return { ...studentOf(leader.id, { ...shared, ...own }), ids: members.map(({ id }) => id).sort() };
}

export function directoryOf(students: Iterable<EditChange>, classes: Iterable<EditChange>): Directory {
  const records = new Map([...students].map((change) => [change.id, readStudent(change)]));
  const children = [...groupBy([...records.values()], (student) => leaderOf(student, records))].flatMap(
    ([id, members]) => members.filter((member) => member.id === id).map((leader) => joined(leader, members)),
  );

  const names = new Map([...classes].map(({ id, body }) => [id, body.name?.[1]]));
  const nameOf = (classId: string): string => {
    const name = names.get(classId);
    return typeof name === 'string' ? name : '';
  };
  const taughtIds = new Set(children.flatMap(({ archived, classId }) => (archived ? [] : classId)));
  const taught = new Map<string, SchoolClass>();
  for (const id of [...taughtIds].filter(nameOf).sort()) {
    const namesake = taught.get(classKey(nameOf(id)));
    taught.set(classKey(nameOf(id)), {
      name: namesake?.name ?? nameOf(id),
      ids: [...(namesake?.ids ?? []), id],
    });
  }

  const all = children.map((student): Student => {
    const name = nameOf(student.classId);
    const found = taughtIds.has(student.classId) ? taught.get(classKey(name)) : undefined;
    return name
      ? { ...student, className: found?.name ?? name, classIds: found?.ids ?? [student.classId] }
      : student;
  });
  return {
    students: all.filter(({ archived }) => !archived),
    archived: all.filter(({ archived }) => archived),
    classes: taught,
    byId: new Map(all.flatMap((student) => student.ids.map((id) => [id, student]))),
  };
}
