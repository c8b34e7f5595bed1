import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { clipped, LONGEST_CLASS_NAME } from '../../../classroom/identity';
import { enrolmentsOf } from '../../../classroom/roster/enrolment';
import type { Line } from '../../../classroom/roster/lines';
import { linesOfParts } from '../../../classroom/roster/parts';
import { planImport, withEdit, type Edit, type Edits } from '../../../classroom/roster/plan';
import { unique } from '../../../core/lists';
import { requestLastingStorage } from '../../../platform/install';
import { rosterText } from '../../../text/roster';
import { shellText } from '../../../text/shell';
import { Icon } from '../../../ui/Icon';
import { notify } from '../../../ui/Notices';
import { Toggle } from '../../../ui/Toggle';
import { shownClass, wantedClass } from '../classes';
import { ConfirmOrCancel } from '../controls/buttons';
import { Field } from '../controls/fields';
import { Section } from '../controls/Section';
import { job, runJob } from '../jobs';
import { closeImport } from '../transfers/imports';
import { enrolStudents, knownStudents } from './adapter';
import { pastedNames, type RosterImport } from './open-roster';
import { Questions } from './Questions';
import { Reading } from './Reading';
import { RowEditor } from './RowEditor';
import { LeftOut, Rows, Tally } from './Rows';
import { Unlisted } from './Unlisted';
import './roster.css';

export function RosterPreview(roster: RosterImport): VNode {
  const text = rosterText();
  const students = knownStudents.value;
  const [parts, setParts] = useState(roster.parts);
  const [typedClass, setTypedClass] = useState<string>();
  const [keepsClasses, setKeepsClasses] = useState(false);
  const [edits, setEdits] = useState<Edits>(new Map());
  const [leaverIds, setLeaverIds] = useState<ReadonlySet<string>>(new Set());
  const [editing, setEditing] = useState<Line>();

  const lines = useMemo(() => linesOfParts(parts), [parts]);
  const choices = {
    className: typedClass && clipped(typedClass, LONGEST_CLASS_NAME),
    shownClass: shownClass.value,
  };
  const offered = useMemo(
    () => planImport(lines, students, choices),
    [lines, students, choices.className, choices.shownClass],
  );
  const plan = useMemo(
    () =>
      edits.size > 0 || keepsClasses
        ? planImport(lines, students, { ...choices, edits, keepsClasses })
        : offered,
    [offered, edits, keepsClasses],
  );
  const { rows, leftOut, unlisted } = plan;
  const list = useMemo(() => <Rows rows={rows} onEdit={setEditing} />, [rows]);
  const leavers = unlisted.filter(({ id }) => leaverIds.has(id));
  const edit = (key: string, change: Edit): void => setEdits(withEdit(edits, key, change));

  function confirm(): void {
    runJob('saving', async (onProgress) => {
      await enrolStudents(enrolmentsOf(rows, leavers, students), onProgress);
      if (rows.some(({ result }) => result.className !== shownClass.peek())) wantedClass.value = '';
      if (!roster.file) pastedNames.value = '';
      requestLastingStorage();
      notify(text.imported({ count: rows.length }));
      closeImport();
    });
  }

  const count = rows.length;
  return (
    <Section title={text.checkList} takesFocus>
      {count === 0 && offered.rows.length === 0 ? (
        <p class="teacher-note refused" role="alert" data-testid="import-error" data-value="noNames">
          <Icon name="warning" />
          {text.noNames}
        </p>
      ) : (
        parts.some(({ isRead, columns }) => isRead && columns.isGuess) && (
          <p class="teacher-note">
            <Icon name="help" />
            {text.isGuess}
          </p>
        )
      )}
      <div class="teacher-columns">
        <div class="stack">
          <Tally plan={plan} />
          {count > 0 && list}
          {leftOut.length > 0 && <LeftOut lines={leftOut} onEdit={setEditing} />}
          {rows.some(({ line }) => !line.entry.className) && (
            <div>
              <Field
                label={text.classForAll}
                value={typedClass ?? plan.homeClass}
                maxLength={LONGEST_CLASS_NAME}
                onInput={setTypedClass}
              />
              {rows.some(({ student }) => student?.className) && (
                <p class="soft teacher-small">{text.classHint}</p>
              )}
            </div>
          )}
          {offered.rows.some(({ student, changes }) => student?.className && changes.includes('moved')) && (
            <Toggle label={text.keepClasses} checked={keepsClasses} onChange={setKeepsClasses} />
          )}
          <Questions offered={offered.rows} rows={rows} onEdit={edit} />
          {unlisted.length > 0 && (
            <Unlisted
              students={unlisted}
              leavers={leavers}
              onChange={(chosen) => setLeaverIds(new Set(chosen.map(({ id }) => id)))}
            />
          )}
          {count > 0 ? (
            <ConfirmOrCancel
              label={
                leavers.length > 0
                  ? text.importAndArchive({ count, leavers: leavers.length })
                  : text.importStudents({ count })
              }
              testId="confirm-import"
              disabled={job.value !== null}
              onCancel={closeImport}
              onConfirm={confirm}
            />
          ) : (
            <button class="button" onClick={closeImport}>
              {shellText().cancel}
            </button>
          )}
        </div>
        <Reading {...roster} parts={parts} onChange={setParts} />
      </div>
      {editing && (
        <RowEditor
          line={editing}
          row={rows.find(({ line }) => line.key === editing.key)}
          students={unique([...unlisted, ...students])}
          onEdit={(change) => edit(editing.key, change)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  );
}
