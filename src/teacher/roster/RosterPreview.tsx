import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { clipped, LONGEST_CLASS_NAME } from '../../classroom/identity';
import { hiddenRowCount } from '../../classroom/roster/cells';
import type { Line } from '../../classroom/roster/lines';
import { linesOfParts } from '../../classroom/roster/parts';
import type { Known } from '../../classroom/roster/people';
import { planImport, withEdit, type Edit, type Edits } from '../../classroom/roster/plan';
import { unique } from '../../core/lists';
import type { Directory } from '../../record/directory';
import { directory as latest } from '../../storage/page';
import { rosterText } from '../../text/messages';
import { Icon } from '../../ui/Icon';
import { Toggle } from '../../ui/Toggle';
import { shownClass } from '../classes';
import { Field } from '../controls/fields';
import { Section } from '../controls/Section';
import { useTaken } from '../years/use-taken';
import { Confirmation } from './Confirmation';
import { Letters } from './Letters';
import type { RosterImport } from './open-roster';
import { Questions } from './Questions';
import { Reading } from './Reading';
import { RowEditor } from './RowEditor';
import { LeftOut, Rows, Tally } from './Rows';
import { Unlisted } from './Unlisted';
import { useYear } from './use-year';
import './roster.css';

const knownIn = ({ students, archived, allClasses }: Directory): Known[] =>
  [...students, ...archived.filter(({ playedAs }) => !playedAs)].map((student) =>
    allClasses.get(student.classId)?.endedAt ? { ...student, isClassOver: true } : student,
  );

export function RosterPreview(roster: RosterImport): VNode {
  const text = rosterText();
  // Freeze the directory while the list is saved, so that it is not planned again against its own result.
  const [whenConfirmed, setWhenConfirmed] = useState<Directory>();
  const directory = whenConfirmed ?? latest.value;
  const students = useMemo(() => knownIn(directory), [directory]);
  const [parts, setParts] = useState(roster.parts);
  const [typedClass, setTypedClass] = useState<string>();
  const [keepsClasses, setKeepsClasses] = useState(false);
  const [edits, setEdits] = useState<Edits>(new Map());
  const [editing, setEditing] = useState<Line>();

  const lines = useMemo(() => linesOfParts(parts), [parts]);
  const choices = {
    className: typedClass && clipped(typedClass, LONGEST_CLASS_NAME),
    shownClass: shownClass.value?.name ?? '',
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
  const { rows, leftOut } = plan;
  const taken = useTaken(
    rows.map(({ result }) => result.className),
    rows.flatMap(({ student, result }) => (student ? [] : result)),
  );
  const isHeld = rows.map(({ result }) => taken.holdsBack(result.className, result));
  const saved = useMemo(() => rows.filter((_, index) => !isHeld[index]), [rows, isHeld.join()]);
  const year = useYear(directory, students, plan, saved);
  const { unlisted } = year;
  const list = useMemo(() => <Rows rows={rows} onEdit={setEditing} />, [rows]);
  const leaving = new Set(year.leavers);
  const leavers = unlisted.filter((student) => leaving.has(student));
  const edit = (key: string, change: Edit): void => setEdits(withEdit(edits, key, change));

  const count = rows.length;
  const reading = <Reading parts={parts} onChange={setParts} />;
  // Decided by the file as it was first read, so that the columns do not move while the teacher corrects them.
  const asksColumns = roster.parts.some(({ isRead, columns }) => isRead && columns.isGuess);
  return (
    <Section title={text.checkList} takesFocus={!roster.isReread}>
      {count === 0 && offered.rows.length === 0 && (
        <p class="teacher-note refused" role="alert" data-testid="import-error" data-value="noNames">
          <Icon name="warning" />
          {text.noNames}
        </p>
      )}
      {roster.parts.some((part) => part.isHidden || part.hiddenColumns?.length || hiddenRowCount(part)) && (
        <div class="teacher-note" data-testid="roster-hidden">
          <Icon name="help" />
          <p>{text.hasHidden}</p>
        </div>
      )}
      <Letters {...roster} />
      {asksColumns && (
        <div class="roster-questions stack" data-testid="roster-guess">
          <h3>{text.isGuess}</h3>
          {reading}
        </div>
      )}
      {taken.note}
      {year.panel}
      <div class="teacher-columns">
        <div class="stack">
          <Tally plan={plan} />
          {count > 0 && list}
          {leftOut.length > 0 && <LeftOut lines={leftOut} onEdit={setEditing} />}
          {rows.some(({ line }) => !line.entry.className) && (
            <div>
              <Field
                label={rows.some(({ line }) => line.entry.className) ? text.classForRest : text.classForAll}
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
        </div>
        <div class="stack">
          <Questions offered={offered.rows} rows={rows} onEdit={edit} />
          {unlisted.length > 0 && (
            <Unlisted
              students={unlisted}
              leavers={leavers}
              onChange={(chosen) => year.setLeaving(unlisted, chosen)}
            />
          )}
          {!asksColumns && reading}
        </div>
      </div>
      <Confirmation
        rows={saved}
        year={year}
        isChecking={taken.isPending}
        students={students}
        isPasted={!roster.file}
        onSaving={(isSaving) => setWhenConfirmed(isSaving ? directory : undefined)}
      />
      {editing && (
        <RowEditor
          line={editing}
          row={rows.find(({ line }) => line.key === editing.key)}
          students={unique([...plan.unlisted, ...students])}
          onEdit={(change) => edit(editing.key, change)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  );
}
