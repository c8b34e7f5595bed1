import type { VNode } from 'preact';
import { foldClass } from '../../classroom/roster/class-names';
import type { Line } from '../../classroom/roster/lines';
import type { Plan, Row } from '../../classroom/roster/plan';
import { nameKey } from '../../classroom/roster/spelling';
import { fullName } from '../../record/names';
import { ageOf } from '../../record/school-year';
import { joinDetails } from '../../text/details';
import { growthText, rosterText } from '../../text/messages';
import { usePaging } from '../controls/use-paging';

const KINDS = ['fresh', 'same', 'renamed', 'moved', 'returning'] as const;
type Kind = (typeof KINDS)[number];

const kindsOf = ({ changes }: Row): readonly Kind[] => (changes.length > 0 ? changes : ['same']);

export function Tally({ plan }: { plan: Plan }): VNode {
  const kinds = plan.rows.flatMap(kindsOf);
  const counts = [
    ...KINDS.map((kind) => [kind, kinds.filter((other) => other === kind).length] as const),
    ['unlisted', plan.unlisted.length] as const,
  ];
  return (
    <p class="roster-tally" role="status">
      {counts.map(
        ([kind, count]) =>
          count > 0 && <b class={`roster-${kind}`}>{rosterText().tally[kind]({ count })} </b>,
      )}
    </p>
  );
}

/** The class, year and id, what they were before, and what the list says where that is not taken. */
function detailOf({ line: { entry }, student, result, changes }: Row): string {
  const text = rosterText();
  const before = joinDetails([
    student && changes.includes('renamed') && fullName(student),
    student && changes.includes('moved') && (student.className || text.noClass),
    student?.schoolId !== result.schoolId && student?.schoolId,
  ]);
  const listed = joinDetails([
    nameKey(entry) !== nameKey(result) && fullName(entry),
    foldClass(entry.className) !== foldClass(result.className) && entry.className,
  ]);
  return joinDetails([
    result.className,
    typeof result.schoolYear === 'number' && growthText().year({ age: ageOf(result.schoolYear) }),
    result.schoolId,
    before && text.was({ before }),
    listed && text.keptFrom({ listed }),
  ]);
}

export function Rows({ rows, onEdit }: { rows: readonly Row[]; onEdit: (line: Line) => void }): VNode {
  const text = rosterText();
  return (
    <ul class="plain-list roster-list">
      {rows.map((row) => (
        <li key={row.line.key}>
          <button onClick={() => onEdit(row.line)}>
            <span data-testid="roster-row" data-value={fullName(row.result)}>
              <bdi>
                {row.result.name} <b>{row.result.familyName}</b>
              </bdi>
            </span>
            <small class={`roster-change roster-${row.isNamesake ? 'namesake' : kindsOf(row)[0]}`}>
              {row.isNamesake ? text.namesake : joinDetails(kindsOf(row).map((kind) => text.changes[kind]))}
            </small>
            <small>{detailOf(row)}</small>
            <small class="roster-edit">{text.edit}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function LeftOut({ lines, onEdit }: { lines: readonly Line[]; onEdit: (line: Line) => void }): VNode {
  const text = rosterText();
  const [shown, more] = usePaging(lines);
  return (
    <details open={lines.some(({ whyLeftOut }) => whyLeftOut !== 'heading' && whyLeftOut !== 'repeated')}>
      <summary>{text.leftOut({ count: lines.length })}</summary>
      <ul class="plain-list roster-list short">
        {shown.map((line) => (
          <li key={line.key}>
            <button data-testid="left-out-row" data-value={line.text} onClick={() => onEdit(line)}>
              <span>
                <bdi>{line.text}</bdi>
              </span>
              <small>{text.whyLeftOut[line.whyLeftOut ?? 'byTeacher']}</small>
              <small class="roster-edit">{text.putBack}</small>
            </button>
          </li>
        ))}
      </ul>
      {more}
    </details>
  );
}
