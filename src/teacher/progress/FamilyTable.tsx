import type { VNode } from 'preact';
import { GROWTH_TERMS } from '../../classroom/figures/growth';
import type { FamilyProgress } from '../../classroom/figures/progress';
import { percent, sum } from '../../core/numbers';
import { familyName } from '../../text/families';
import { growthText } from '../../text/messages';
import { meanText, shareText } from './figure-text';
import { FigureTable } from './FigureTable';
import './progress.css';

interface Props {
  rows: readonly FamilyProgress[];
  /** The rows to name, where paper has no room for all. The rest are added up in one. */
  named?: readonly FamilyProgress[];
  students: number;
}

function totalCells(rows: readonly FamilyProgress[], write: (total: number) => string = String): VNode[] {
  return GROWTH_TERMS.map((term) => {
    const total = sum(rows.map((row) => row[term]));
    return <td data-value={total}>{write(total)}</td>;
  });
}

/** Each family's growth among `students`. Every row and column adds up, and the last row is the headline's figures. */
export function FamilyTable({ rows, named = rows, students }: Props): VNode {
  const text = growthText().families;
  const others = rows.filter((row) => !named.includes(row));
  const footer = (
    <>
      <tr data-testid="family-totals">
        <th scope="row">{text.total}</th>
        {totalCells(rows)}
      </tr>
      <tr>
        <th scope="row">{text.each({ count: students })}</th>
        {totalCells(rows, (total) => meanText(total / students, students))}
      </tr>
    </>
  );
  return (
    <FigureTable labels={Object.values(text.columns)} class="progress-families" footer={footer}>
      {rows
        .filter((row) => named.includes(row))
        .map(({ family, start, gained, slipped, secure }) => (
          <tr data-testid="family-progress" data-value={family.id}>
            <th scope="row">{familyName(family)}</th>
            {[start, gained, slipped].map((count) => (
              <td data-value={count}>{count}</td>
            ))}
            <td data-value={secure}>
              <span class="progress-share">
                <span>
                  <b>{secure}</b> <small class="soft">({shareText(secure, students)})</small>
                </span>
                <span class="progress-bar" aria-hidden="true">
                  <span style={{ width: `${percent(secure, students)}%` }} />
                </span>
              </span>
            </td>
          </tr>
        ))}
      {others.length > 0 && (
        <tr>
          <th scope="row">{text.others}</th>
          {totalCells(others)}
        </tr>
      )}
    </FigureTable>
  );
}
