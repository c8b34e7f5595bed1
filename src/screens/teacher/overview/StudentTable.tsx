import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ACCURACY_DAYS } from '../../../classroom/insights';
import { sortedBy } from '../../../core/lists';
import { fullName } from '../../../record/names';
import { teacherText } from '../../../text/teacher';
import { Icon } from '../../../ui/Icon';
import { Section } from '../controls/Section';
import { usePaging } from '../controls/use-paging';
import { FIGURES, figureText, StudentLink } from '../figures';
import type { Standing } from '../use-standings';

/** A large school. */
const ROWS_AT_ONCE = 400;
/** Pictures are most of a row's cost, and help only in a class whose faces a teacher knows. */
const MOST_WITH_PICTURES = 60;
const COLUMNS = ['name', ...FIGURES] as const;

/** `standings` come in the order of their names. */
export function StudentTable({ standings }: { standings: readonly Standing[] }): VNode {
  const text = teacherText();
  const [sort, setSort] = useState<{ by: (typeof COLUMNS)[number]; isReversed: boolean }>({
    by: 'name',
    isReversed: false,
  });
  const { by, isReversed } = sort;
  const sorted = by === 'name' ? [...standings] : sortedBy(standings, ({ figures }) => figures[by] ?? -1);
  const [shown, more] = usePaging(isReversed ? sorted.reverse() : sorted, ROWS_AT_ONCE);

  return (
    <Section title={text.students({ count: standings.length })}>
      <div class="class-table">
        <table>
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th
                  scope="col"
                  aria-sort={column !== by ? undefined : isReversed ? 'descending' : 'ascending'}
                >
                  <button onClick={() => setSort({ by: column, isReversed: column === by && !isReversed })}>
                    {text.columns[column]}
                    <Icon name="left" />
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ student, figures, snapshot }) => (
              <tr
                key={student.id}
                data-testid="class-row"
                data-value={fullName(student)}
                data-answers={snapshot.answers}
                data-known={figures.known}
              >
                <th scope="row">
                  <StudentLink student={student} hasPicture={standings.length <= MOST_WITH_PICTURES} />
                </th>
                {FIGURES.map((field) => (
                  <td class={figures[field] ? undefined : 'soft'}>{figureText(figures, field)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
      <p class="soft teacher-small">{text.tableNote({ days: ACCURACY_DAYS })}</p>
    </Section>
  );
}
