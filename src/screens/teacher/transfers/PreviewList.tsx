import type { VNode } from 'preact';
import type { Entry } from '../../../classroom/roster/lines';
import { fullName } from '../../../record/names';
import { transfersText } from '../../../text/transfers';
import './preview.css';

export interface PreviewRow {
  readonly entry: Entry;
  readonly standing: keyof ReturnType<typeof transfersText>['standings'];
  readonly detail: string;
}

export function PreviewList({ rows }: { rows: readonly PreviewRow[] }): VNode {
  const text = transfersText();
  const known = rows.filter(({ standing }) => standing === 'known').length;
  return (
    <>
      <p role="status">
        <b>{text.tally({ fresh: rows.length - known, known })}</b>
      </p>
      <ul class="plain-list preview-list" tabIndex={0}>
        {rows.map(({ entry, standing, detail }) => (
          <li>
            <span data-testid="roster-row" data-value={fullName(entry)} dir="auto">
              {entry.name} <b>{entry.familyName}</b>
            </span>
            <small>{[entry.className, detail].filter(Boolean).join(' · ')}</small>
            <small class={`preview-${standing}`}>{text.standings[standing]}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
