import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LEGACY_ENCODINGS } from '../../../classroom/encoding';
import { clipped, LONGEST_CLASS_NAME } from '../../../classroom/identity';
import { guessColumns } from '../../../classroom/roster/columns';
import { enrol, matchEntries } from '../../../classroom/roster/enrolment';
import { entriesOf, type Entry, type LeftOut } from '../../../classroom/roster/entries';
import { groupBy } from '../../../core/lists';
import { requestLastingStorage } from '../../../platform/install';
import { foldName, fullName } from '../../../record/names';
import type { Student } from '../../../record/student';
import { admitStudents } from '../../../storage/bulk';
import { secureRandom } from '../../../system/secure-random';
import { students } from '../../../storage/students';
import { shellText } from '../../../text/shell';
import { transfersText } from '../../../text/transfers';
import { Icon } from '../../../ui/Icon';
import { notify } from '../../../ui/Notices';
import { shownClass, wantedClass } from '../classes';
import { ConfirmOrCancel } from '../controls/buttons';
import { Field, Select } from '../controls/fields';
import { Section } from '../controls/Section';
import { usePaging } from '../controls/use-paging';
import { job, runJob } from '../jobs';
import { ColumnPicker } from './ColumnPicker';
import { closeImport, openRoster, type RosterImport } from './imports';
import { PreviewList, type PreviewRow } from './PreviewList';

function rowsOf(entries: readonly Entry[], known: readonly Student[]): PreviewRow[] {
  const matches = matchEntries(entries, known);
  const nameKey = (entry: Entry): string => foldName(fullName(entry));
  const byName = groupBy([...known, ...entries.filter((_, index) => !matches[index])], nameKey);
  return entries.map((entry, index) => ({
    entry,
    detail: entry.schoolId,
    standing: matches[index] ? 'known' : byName.get(nameKey(entry))?.length === 1 ? 'fresh' : 'namesake',
  }));
}

function LeftOutRows({ rows }: { rows: readonly LeftOut[] }): VNode {
  const text = transfersText();
  const [shown, more] = usePaging(rows);
  return (
    <details open={rows.some(({ why }) => why === 'tooLong')}>
      <summary>{text.leftOut({ count: rows.length })}</summary>
      {shown.map((row) => (
        <p class="soft teacher-small">
          <bdi>{row.text}</bdi>: {text.whyLeftOut[row.why]}
        </p>
      ))}
      {more}
    </details>
  );
}

function Confirmation({ entries }: { entries: readonly Entry[] }): VNode {
  const text = transfersText();
  function confirm(): void {
    runJob('saving', async (onProgress) => {
      await admitStudents(enrol(entries, students.peek(), secureRandom, Date.now()), onProgress);
      if (entries.some(({ className }) => className !== shownClass.peek())) wantedClass.value = '';
      requestLastingStorage();
      notify(text.imported({ count: entries.length }));
      closeImport();
    });
  }
  return (
    <ConfirmOrCancel
      label={text.importStudents({ count: entries.length })}
      testId="confirm-import"
      disabled={job.value !== null}
      onCancel={closeImport}
      onConfirm={confirm}
    />
  );
}

export function RosterPreview({ table, legacy }: RosterImport): VNode {
  const text = transfersText();
  const [columns, setColumns] = useState(() => guessColumns(table));
  const [typedClass, setTypedClass] = useState(shownClass.peek());
  const read = useMemo(() => entriesOf(table, columns), [table, columns]);
  const className = clipped(typedClass, LONGEST_CLASS_NAME);
  const entries = read.entries.map((entry) => ({ ...entry, className: entry.className || className }));

  return (
    <Section title={text.checkList} takesFocus>
      {entries.length === 0 ? (
        <p class="teacher-note refused" role="alert" data-testid="import-error" data-value="noNames">
          <Icon name="warning" />
          {text.noNames}
        </p>
      ) : (
        columns.isGuess && (
          <p class="teacher-note">
            <Icon name="help" />
            {text.isGuess}
          </p>
        )
      )}
      <div class="teacher-columns">
        <div class="stack">
          {entries.length > 0 && <PreviewList rows={rowsOf(entries, students.peek())} />}
          {read.leftOut.length > 0 && <LeftOutRows rows={read.leftOut} />}
          {read.entries.some((entry) => !entry.className) && (
            <Field
              label={text.classForAll}
              value={typedClass}
              maxLength={LONGEST_CLASS_NAME}
              onInput={setTypedClass}
            />
          )}
          {entries.length > 0 ? (
            <Confirmation entries={entries} />
          ) : (
            <button class="button" onClick={closeImport}>
              {shellText().cancel}
            </button>
          )}
        </div>
        <div class="stack">
          <ColumnPicker table={table} columns={columns} onChange={setColumns} />
          {legacy && (
            <Select
              label={text.encoding}
              value={legacy.encoding}
              options={LEGACY_ENCODINGS.map((encoding) => [encoding, encoding])}
              onChoose={(encoding) => openRoster(legacy.file, encoding)}
            />
          )}
          <p class="soft teacher-small">{text.keepsOnly}</p>
        </div>
      </div>
    </Section>
  );
}
