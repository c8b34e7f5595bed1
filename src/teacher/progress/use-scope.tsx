import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { sortedBy, unique } from '../../core/lists';
import { go, route } from '../../platform/route';
import { fullName } from '../../record/names';
import { ageOf } from '../../record/school-year';
import { teacherHere } from '../../sync/page';
import { growthText } from '../../text/messages';
import { classesByName, groupsByName, shownGroup, shownName, shownStudents, chosenId } from '../classes';
import { Select } from '../controls/fields';
import { groupLabel } from '../groups/group-names';
import { nameWithClass } from '../namesakes';
import type { Standing } from '../use-standings';

/** Whose progress is shown. */
export interface Scope {
  readonly name: string;
  readonly standings: readonly Standing[];
  /** Set when one student was chosen, and not when a class happens to have only one. */
  readonly child?: Standing;
  /** Their class, if they share one. */
  readonly classId?: string;
  readonly isGroup: boolean;
}

const AGE = 'age:';

export const progressAddress = (params: Record<string, string> = {}): string =>
  ['/teacher/progress', String(new URLSearchParams(params))].filter(Boolean).join('?');

/** A class or group is the desk's own choice, so it carries over to other pages. A year or a child is in the address. */
export function useScope(everyone: readonly Standing[]): [scope: Scope, controls: VNode] {
  const text = growthText();
  const { params } = route.value;
  const years = unique(everyone.flatMap(({ student }) => student.schoolYear ?? []));
  const year = years.find((one) => String(ageOf(one)) === params.get('age'));
  const shown = shownStudents.value;
  const members = useMemo(() => {
    const ids = new Set(shown.map(({ id }) => id));
    return everyone.filter(({ student }) =>
      year === undefined ? ids.has(student.id) : student.schoolYear === year,
    );
  }, [everyone, shown, year]);
  const child = everyone.find(({ student }) => student.ids.includes(params.get('id') ?? ''));
  const standings = useMemo(() => (child ? [child] : members), [child, members]);
  const [classId, otherClassId] = unique(standings.map(({ student }) => student.classId));
  // A server gives a teacher only their own classes, and a report on those must not pass for the school's.
  const everyoneName = teacherHere.value?.role === 'teacher' ? text.myClasses : text.school;
  const group = year === undefined ? shownGroup.value : undefined;
  const chosenName = group ? groupLabel(group) : shownName.value || everyoneName;
  const groupName = year === undefined ? chosenName : text.year({ age: ageOf(year) });
  const ofYear: Record<string, string> = year === undefined ? {} : { age: String(ageOf(year)) };

  function choose(value: string): void {
    const isYear = value.startsWith(AGE);
    if (!isYear) chosenId.value = value;
    go(progressAddress(isYear ? { age: value.slice(AGE.length) } : {}), { replace: true });
  }

  const controls = (
    <>
      <Select
        label={text.show}
        value={year !== undefined ? AGE + ageOf(year) : shownName.value && chosenId.value}
        options={[
          ['', everyoneName],
          ...sortedBy(years, ageOf).map((one) => [AGE + ageOf(one), text.year({ age: ageOf(one) })] as const),
          ...classesByName.value.map(({ id, name }) => [id, name] as const),
          ...groupsByName.value.map((one) => [one.id, groupLabel(one)] as const),
        ]}
        onChoose={choose}
      />
      <Select
        label={text.student}
        value={child?.student.id ?? ''}
        options={[
          ['', text.together],
          ...unique([...members, ...standings]).map(
            ({ student }) => [student.id, nameWithClass(student)] as const,
          ),
        ]}
        onChoose={(id) => go(progressAddress({ ...ofYear, ...(id && { id }) }), { replace: true })}
      />
    </>
  );
  const name = child ? fullName(child.student) : groupName;
  return [
    {
      name,
      standings,
      child,
      isGroup: group !== undefined,
      classId: otherClassId === undefined ? classId : undefined,
    },
    controls,
  ];
}
