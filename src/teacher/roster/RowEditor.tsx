import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clipped, LONGEST_CLASS_NAME } from '../../classroom/identity';
import { LONGEST_ID, type Entry, type Line } from '../../classroom/roster/lines';
import type { Known } from '../../classroom/roster/people';
import type { Edit, Row } from '../../classroom/roster/plan';
import { unique } from '../../core/lists';
import { cleanName, foldName, nameProblem } from '../../record/names';
import { compareText } from '../../text/language';
import { rosterText, shellText } from '../../text/messages';
import { Dialog } from '../../ui/Dialog';
import { Fault } from '../../ui/Fault';
import { Field, Select } from '../controls/fields';
import { described } from './describe';

const MOST_OFFERED = 60;

interface WhoProps {
  /** The students to choose from, the likeliest for this row first. */
  students: readonly Known[];
  chosen: Known | undefined;
  onChoose: (student: Known | undefined) => void;
}

function Who({ students, chosen, onChoose }: WhoProps): VNode {
  const text = rosterText();
  const [search, setSearch] = useState('');
  const wanted = foldName(search);
  const found = wanted
    ? students.filter((student) => foldName(described(student)).includes(wanted))
    : students;
  const offered = unique([...(chosen ? [chosen] : []), ...found.slice(0, MOST_OFFERED)])
    .map((student) => [student, described(student)] as const)
    .sort(([, a], [, b]) => compareText(a, b));
  return (
    <>
      {students.length > MOST_OFFERED && (
        <Field label={text.findStudent} value={search} onInput={setSearch} />
      )}
      <Select
        label={text.who}
        value={chosen}
        options={[[undefined, text.newStudent], ...offered]}
        onChoose={onChoose}
      />
    </>
  );
}

function changedDetails(before: Entry, typed: Entry): Partial<Entry> {
  const [name, familyName] = [cleanName(typed.name), cleanName(typed.familyName)];
  return {
    ...((name !== before.name || familyName !== before.familyName) && { name, familyName }),
    ...(typed.className !== before.className && { className: clipped(typed.className, LONGEST_CLASS_NAME) }),
    ...(typed.schoolId !== before.schoolId && { schoolId: clipped(typed.schoolId, LONGEST_ID) }),
  };
}

interface Props {
  line: Line;
  /** A line that is left out has no row. */
  row?: Row;
  students: readonly Known[];
  onEdit: (edit: Edit) => void;
  onClose: () => void;
}

export function RowEditor({ line, row, students, onEdit, onClose }: Props): VNode {
  const text = rosterText();
  const before = row?.result ?? line.entry;
  const [typed, setTyped] = useState(before);
  const [student, setStudent] = useState(row?.student);
  const isFamilyTooLong = nameProblem(cleanName(typed.familyName)) === 'tooLong';
  const problem = isFamilyTooLong ? 'tooLong' : nameProblem(cleanName(typed.name));

  function finish(edit: Edit): void {
    onEdit(edit);
    onClose();
  }
  function submit(event: Event): void {
    event.preventDefault();
    if (problem) return;
    const match = student?.id === row?.student?.id ? {} : { studentId: student?.id ?? null };
    finish({ isLeftOut: false, details: changedDetails(before, typed), ...match });
  }
  const field = (part: Exclude<keyof Entry, 'schoolYear'>, label: string, maxLength?: number): VNode => (
    <Field
      label={label}
      value={typed[part]}
      maxLength={maxLength}
      onInput={(value) => setTyped({ ...typed, [part]: value })}
    />
  );

  return (
    <Dialog
      title={(row ? text.editRow : text.putBackRow)({ name: clipped(line.text, LONGEST_CLASS_NAME) })}
      onClose={onClose}
    >
      <form class="stack" onSubmit={submit}>
        <div class="roster-fields">
          {field('name', text.roles.given)}
          {field('familyName', text.roles.family)}
          {field('className', text.roles.className, LONGEST_CLASS_NAME)}
          {field('schoolId', text.roles.schoolId, LONGEST_ID)}
        </div>
        <Fault message={problem ? text.nameProblems[problem] : undefined} />
        {students.length > 0 && <Who students={students} chosen={student} onChoose={setStudent} />}
        <div class="dialog-buttons">
          {row && (
            <button type="button" class="button" onClick={() => finish({ isLeftOut: true })}>
              {text.leaveOut}
            </button>
          )}
          <button type="button" class="button" onClick={onClose}>
            {shellText().cancel}
          </button>
          <button class="button primary">{row ? text.keep : text.putBack}</button>
        </div>
      </form>
    </Dialog>
  );
}
