import { computed } from '@preact/signals';
import { audiencesOfGroup, groupField, groupsIn, isInGroup, type Group } from '../classroom/groups';
import { toggled } from '../core/lists';
import { classChange, NOBODY, type EditChange } from '../record/change';
import type { SchoolClass } from '../record/directory';
import { editsOf, mergeEdits, type Edits } from '../record/edits';
import { createId, GROUP_ID_LENGTH } from '../record/ids';
import { secureRandom } from '../system/secure-random';
import { givenAssignments, withdrawal } from './assignments';
import { directory, heldEdits } from './memory';
import { submit } from './outbox';
import { studentEdit } from './student-edits';

const classEdits = ({ ids }: SchoolClass): Edits =>
  ids.map((id) => heldEdits('class', NOBODY, id)).reduce(mergeEdits, {});

export const groups = computed(() =>
  [...directory.value.classes.values()].flatMap((schoolClass) =>
    groupsIn(schoolClass, classEdits(schoolClass)),
  ),
);

export const newGroupId = (): string => createId(GROUP_ID_LENGTH, secureRandom);

function nameEdits({ id, schoolClass }: Group, name: string | null): EditChange[] {
  const edits = editsOf({ [groupField(id)]: name }, classEdits(schoolClass), Date.now());
  return schoolClass.ids.map((classId) => classChange(classId, edits));
}

function memberEdits(group: Group, memberIds: readonly string[]): EditChange[] {
  return directory
    .peek()
    .students.filter(({ className }) => className === group.schoolClass.name)
    .filter((student) => isInGroup(student, group) !== memberIds.includes(student.id))
    .map((student) => studentEdit(student.id, { groups: toggled(student.groups, group.id) }));
}

export function saveGroup(group: Group, memberIds: readonly string[]): void {
  submit([...nameEdits(group, group.name), ...memberEdits(group, memberIds)]);
}

/** Its assignments go with it. */
export function removeGroup(group: Group): void {
  const given = givenAssignments.peek().filter(({ audience }) => audiencesOfGroup(group).includes(audience));
  submit([...nameEdits(group, null), ...memberEdits(group, []), ...given.map(withdrawal)]);
}
