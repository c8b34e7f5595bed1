import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { planYear, type YearPlan } from '../../classroom/actions/new-year';
import { enrolmentsOf } from '../../classroom/roster/enrolment';
import type { Known } from '../../classroom/roster/people';
import type { Plan, Row } from '../../classroom/roster/plan';
import { groupBy, uniqueBy } from '../../core/lists';
import type { Directory } from '../../record/directory';
import type { Student } from '../../record/student';
import { classesText } from '../../text/messages';
import { Toggle } from '../../ui/Toggle';
import { useStaffing, type StaffForm } from '../years/use-staffing';
import { YearPreview } from '../years/YearPreview';

export interface YearChoice {
  /** The plan, if the list starts a new year. */
  readonly plan?: YearPlan;
  readonly staff: StaffForm;
  /** The students whom the teacher is offered to archive one by one. */
  readonly unlisted: readonly Known[];
  /** The students to archive, including whole classes that have left. */
  readonly leavers: readonly Known[];
  readonly setLeaving: (offered: readonly Known[], chosen: readonly Known[]) => void;
  readonly panel: VNode | null;
}

/** Whether a list starts a new school year, and who has left. `rows` are those of the `list` that will be saved. */
export function useYear(
  directory: Directory,
  students: readonly Known[],
  list: Plan,
  rows: readonly Row[],
): YearChoice {
  const text = classesText();
  const [wanted, setWanted] = useState<boolean>();
  const [leaverIds, setLeaverIds] = useState<ReadonlySet<string>>(new Set());
  const planWith = (leavers: readonly Known[]): YearPlan =>
    planYear(directory, enrolmentsOf(rows, leavers, students, true), Date.now());
  const offer = useMemo(() => (directory.classes.size > 0 ? planWith([]) : undefined), [directory, rows]);
  const isOffered =
    offer !== undefined && offer.ending.length > 0 && offer.beginning.length > 0 && rows.length > 1;
  const year = isOffered && (wanted ?? offer.isLikely) ? offer : undefined;
  const staff = useStaffing(year !== undefined);

  const named = new Set(list.rows.map(({ student }) => student?.id));
  const unplaced = year?.unplaced.filter(({ id }) => !named.has(id)) ?? [];
  const unlisted = uniqueBy<Known>([...list.unlisted, ...unplaced], ({ id }) => id);
  const untouched = [...groupBy(year ? directory.students : [], ({ classId }) => classId)].filter(
    ([id, members]) =>
      directory.classes.has(id) &&
      !year?.ending.some((one) => one.id === id) &&
      !members.some((one) => named.has(one.id)),
  );
  const leavers = [...unlisted, ...untouched.flatMap(([, members]) => members)].filter(({ id }) =>
    leaverIds.has(id),
  );
  const plan = useMemo(() => year && planWith(leavers), [year, leaverIds]);

  function setLeaving(offered: readonly Known[], chosen: readonly Known[]): void {
    const next = new Set(leaverIds);
    for (const { id } of offered) next.delete(id);
    for (const { id } of chosen) next.add(id);
    setLeaverIds(next);
  }

  const leavingToggle = ([id, members]: [string, Student[]]): VNode => (
    <Toggle
      key={id}
      label={text.hasLeft({ className: directory.classes.get(id)?.name ?? '', count: members.length })}
      checked={members.every((one) => leaverIds.has(one.id))}
      onChange={(hasLeft) => setLeaving(members, hasLeft ? members : [])}
    />
  );
  const panel = isOffered ? (
    <div class="stack" data-testid="new-year" data-value={plan !== undefined}>
      <Toggle label={text.listStartsYear} checked={plan !== undefined} onChange={setWanted} />
      {plan && <YearPreview plan={plan} staff={staff} />}
      {untouched.map(leavingToggle)}
    </div>
  ) : null;
  return { plan, staff, unlisted, leavers, setLeaving, panel };
}
