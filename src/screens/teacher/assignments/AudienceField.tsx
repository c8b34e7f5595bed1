import type { VNode } from 'preact';
import { classAudience, EVERYONE } from '../../../classroom/given-assignments';
import { audiencesOfGroup, type Group } from '../../../classroom/groups';
import { classKey } from '../../../record/directory';
import { directory } from '../../../storage/memory';
import { homeworkText } from '../../../text/homework';
import { shellText } from '../../../text/shell';
import { teacherText } from '../../../text/teacher';
import { classNames } from '../../class-names';
import { shownClass, shownStudents } from '../classes';
import { Action } from '../controls/buttons';
import { Select } from '../controls/fields';
import { distinctName, nameWithClass } from '../namesakes';
import { groupLabel, shownGroups } from '../students/group-names';
import { audienceText, type ClassProgress } from './class-progress';

type Option = readonly [audiences: string, name: string];

export const optionOf = (group: Group): string => audiencesOfGroup(group).join('\n');

/** Each option is its audiences, with line ends between. */
export function audienceOptions(edited: ClassProgress | undefined): Option[] {
  const audiencesOf = (name: string): string =>
    directory.value.classes.get(classKey(name))?.ids.map(classAudience).join('\n') ?? EVERYONE;
  const classes = shownClass.value ? [shownClass.value] : ['', ...classNames.value];
  const options = [
    ...classes.map((name): Option => [audiencesOf(name), name || shellText().allClasses]),
    ...shownGroups.value.map((group): Option => [optionOf(group), groupLabel(group)]),
    ...shownStudents.value.map((one): Option => [
      one.id,
      shownClass.value ? distinctName(one) : nameWithClass(one),
    ]),
  ];
  if (!edited) return options;
  const asItIs: Option = [edited.given.map(({ audience }) => audience).join('\n'), audienceText(edited)];
  return [asItIs, ...options.filter(([audiences, name]) => audiences !== asItIs[0] && name !== asItIs[1])];
}

interface Props {
  value: string;
  options: readonly Option[];
  onChoose: (audiences: string) => void;
  onEditGroup: (group?: Group) => void;
}

export function AudienceField({ onEditGroup, ...choice }: Props): VNode {
  const text = homeworkText();
  const group = shownGroups.value.find((one) => optionOf(one) === choice.value);
  return (
    <div class="assign-audience">
      <Select label={teacherText().audience} {...choice} />
      {group && (
        <Action icon="settings" label={text.editGroup} class="quiet" onPress={() => onEditGroup(group)} />
      )}
      {classNames.value.length > 0 && (
        <Action icon="plus" label={text.newGroup} class="quiet" onPress={() => onEditGroup()} />
      )}
    </div>
  );
}
