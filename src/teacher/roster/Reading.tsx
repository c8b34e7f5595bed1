import type { VNode } from 'preact';
import { hiddenRowCount } from '../../classroom/roster/cells';
import type { Part } from '../../classroom/roster/parts';
import { rosterText } from '../../text/messages';
import { Toggle } from '../../ui/Toggle';
import { ColumnPicker } from './ColumnPicker';

/** How the file is read: its sheets and their columns. */
export function Reading({
  parts,
  onChange,
}: {
  parts: readonly Part[];
  onChange: (parts: Part[]) => void;
}): VNode {
  const text = rosterText();
  const change = (part: Part, changes: Partial<Part>): void =>
    onChange(parts.map((other) => (other === part ? { ...part, ...changes } : other)));
  return (
    <div class="stack">
      {parts.map((part, index) => (
        <div class="stack">
          {(parts.length > 1 || part.isHidden) && (
            <Toggle
              label={part.name ? text.sheet({ name: part.name }) : text.table({ place: index + 1 })}
              detail={part.isHidden ? text.whyLeftOut.hidden : undefined}
              checked={part.isRead}
              onChange={(isRead) => change(part, { isRead })}
            />
          )}
          {part.isRead && hiddenRowCount(part) > 0 && (
            <Toggle
              label={text.readHiddenRows({ count: hiddenRowCount(part) })}
              checked={part.readsHiddenRows ?? false}
              onChange={(readsHiddenRows) => change(part, { readsHiddenRows })}
            />
          )}
          {part.isRead && <ColumnPicker part={part} onChange={(columns) => change(part, { columns })} />}
        </div>
      ))}
      <p class="soft teacher-small">{text.keepsOnly}</p>
    </div>
  );
}
