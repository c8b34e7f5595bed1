// What a teacher does to the roster.
import { classChange, NOBODY, type EditChange } from '../record/change';
import { classKey, type SchoolClass } from '../record/directory';
import { editsOf } from '../record/edits';
import { CLASS_ID_LENGTH, createId } from '../record/ids';
import type { Profile, Student } from '../record/student';
import type { OnProgress } from '../system/pacing';
import { secureRandom } from '../system/secure-random';
import { tellRoundsChanged } from './log';
import { directory, heldEdits } from './memory';
import { commit, submit } from './outbox';
import { deletionEdit, newStudentId, studentEdit } from './student-edits';

export interface Enrolment {
  /** Left out for a new student. */
  readonly id?: string;
  readonly details: Partial<Profile & Pick<Student, 'className'>>;
}

const newClassId = (): string => createId(CLASS_ID_LENGTH, secureRandom);

function nameEdit(classId: string, name: string): EditChange {
  return classChange(classId, editsOf({ name }, heldEdits('class', NOBODY, classId), Date.now()));
}

/** Finds classes by name, and adds the change that makes each new one to `made`. */
export function startFindingClasses(made: EditChange[]): (name: string) => string {
  const ids = new Map([...directory.peek().classes].map(([key, found]) => [key, found.ids[0] ?? '']));
  return (name) => {
    const known = name ? ids.get(classKey(name)) : '';
    if (known !== undefined) return known;
    const id = newClassId();
    ids.set(classKey(name), id);
    made.push(nameEdit(id, name));
    return id;
  };
}

export function enrolmentChanges(enrolments: readonly Enrolment[]): EditChange[] {
  const classes: EditChange[] = [];
  const classIdOf = startFindingClasses(classes);
  const edits = enrolments.map(({ id = newStudentId(), details: { className, ...details } }) => {
    const held = directory.peek().byId.get(id);
    const staysPut =
      className === undefined || (held && !held.archived && classKey(held.className) === classKey(className));
    return studentEdit(id, { ...details, classId: staysPut ? undefined : classIdOf(className) });
  });
  return [...classes, ...edits];
}

export function enrolStudents(enrolments: readonly Enrolment[], onProgress?: OnProgress): Promise<void> {
  const changes = enrolmentChanges(enrolments);
  return commit(function* () {
    for (const [index, change] of changes.entries()) {
      onProgress?.(index / changes.length);
      yield change;
    }
  });
}

/** Given another class's name, the two become one. */
export function renameClass({ ids }: SchoolClass, name: string): void {
  const namesakes = directory.peek().classes.get(classKey(name))?.ids ?? [];
  submit([...new Set([...ids, ...namesakes])].map((id) => nameEdit(id, name)));
}

export function deleteStudents(chosen: readonly Student[]): Promise<void> {
  return commit(() => chosen.flatMap(({ ids }) => ids.map((id) => deletionEdit(id, true))));
}

/** Nothing moves: from now on `leaderId` stands for both, and an empty one parts them again. */
export function joinStudent(id: string, leaderId: string): void {
  const before = directory.peek().byId.get(id)?.ids ?? [];
  // Two devices may have joined a pair both ways round.
  submit([
    ...(leaderId ? [studentEdit(leaderId, { joinedTo: '' })] : []),
    studentEdit(id, { joinedTo: leaderId }),
  ]);
  tellRoundsChanged(new Set([...before, leaderId]));
}
