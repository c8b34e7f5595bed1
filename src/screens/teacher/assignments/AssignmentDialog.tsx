import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import {
  assignmentCode,
  assignmentOf,
  FIRST_DUE_DAY,
  GAMES,
  LARGEST_GOAL,
  LAST_DUE_DAY,
  SERIAL_COUNT,
  type Assignment,
} from '../../../classroom/assignment';
import { classAudience, EVERYONE } from '../../../classroom/given-assignments';
import { dayOf, isoDay } from '../../../core/days';
import { range } from '../../../core/numbers';
import { pick } from '../../../core/random';
import { classKey } from '../../../record/directory';
import { today } from '../../../system/clock';
import { giveAssignment, givenAssignments } from '../../../storage/assignments';
import { directory } from '../../../storage/memory';
import { secureRandom } from '../../../system/secure-random';
import { shellText } from '../../../text/shell';
import { teacherText } from '../../../text/teacher';
import { termsText } from '../../../text/terms';
import { Dialog } from '../../../ui/Dialog';
import { Fault } from '../../../ui/Fault';
import { OneOf } from '../../../ui/Options';
import { classNames } from '../../class-names';
import { shownClass, shownStudents } from '../classes';
import { ConfirmOrCancel } from '../controls/buttons';
import { Field, Select } from '../controls/fields';
import { distinctName, nameWithClass } from '../namesakes';
import { audienceText, type ClassProgress } from './class-progress';
import { GameSettings, named } from './GameSettings';

const FIRST_DRAFT: Assignment = {
  game: 'invaders',
  source: 'tables',
  operations: ['mul'],
  tables: [],
  difficulty: 'easy',
  speed: 'normal',
  level: 1,
  pace: 'steady',
  calm: false,
  recall: false,
  missing: false,
  goal: 50,
  dueDay: null,
  serial: 0,
};

function faultOf({ operations, goal, dueDay }: Assignment, before?: Assignment): string | undefined {
  const text = teacherText();
  if (operations.length === 0) return text.noOperation;
  if (!Number.isInteger(goal) || goal < 1 || goal > LARGEST_GOAL) return text.badGoal({ most: LARGEST_GOAL });
  const isDueInRange =
    dueDay === null ||
    dueDay === before?.dueDay ||
    (dueDay >= Math.max(today(), FIRST_DUE_DAY) && dueDay <= LAST_DUE_DAY);
  return isDueInRange ? undefined : text.badDueDate;
}

/** One that no assignment here has, since a child's device takes a code with the same one for an edit. */
function freshSerial(): number {
  const used = new Set(givenAssignments.peek().map(({ code }) => assignmentOf(code).serial));
  const all = range(0, SERIAL_COUNT - 1);
  return pick(used.size < all.length ? all.filter((serial) => !used.has(serial)) : all, secureRandom);
}

/** Each option is its audiences, with line ends between. */
function audienceOptions(edited: ClassProgress | undefined): (readonly [string, string])[] {
  const audiencesOf = (name: string): string =>
    directory.value.classes.get(classKey(name))?.ids.map(classAudience).join('\n') ?? EVERYONE;
  const classes = shownClass.value ? [shownClass.value] : ['', ...classNames.value];
  const options = [
    ...classes.map((name) => [audiencesOf(name), name || shellText().allClasses] as const),
    ...shownStudents.value.map(
      (one) => [one.id, shownClass.value ? distinctName(one) : nameWithClass(one)] as const,
    ),
  ];
  if (!edited) return options;
  const asItIs = [edited.given.map(({ audience }) => audience).join('\n'), audienceText(edited)] as const;
  return [asItIs, ...options.filter(([audiences, name]) => audiences !== asItIs[0] && name !== asItIs[1])];
}

export function AssignmentDialog({
  edited,
  onClose,
}: {
  edited?: ClassProgress;
  onClose: (code?: string) => void;
}): VNode {
  const text = teacherText();
  const before = edited && assignmentOf(edited.code);
  const options = audienceOptions(edited);
  const [draft, setDraft] = useState(before ?? FIRST_DRAFT);
  const [audiences, setAudiences] = useState(options[0]?.[0] ?? EVERYONE);
  const [goal, setGoal] = useState(String(draft.goal));
  const [due, setDue] = useState(draft.dueDay === null ? '' : isoDay(draft.dueDay));
  const dueInput = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();
  const change = (changes: Partial<Assignment>): void => setDraft({ ...draft, ...changes });

  function assign(): void {
    const dueDay = due ? dayOf(Date.parse(due), 0) : null;
    const missing = draft.missing && draft.source !== 'difficulty';
    const assignment = {
      ...draft,
      missing,
      goal: Number(goal),
      dueDay,
      serial: before?.serial ?? freshSerial(),
    };
    const found = dueInput.current?.validity.badInput ? text.partDueDate : faultOf(assignment, before);
    setFault(found);
    if (found) return;
    const code = assignmentCode(assignment);
    giveAssignment(audiences.split('\n'), code, edited?.given);
    onClose(code);
  }

  return (
    <Dialog
      title={edited ? text.editAssignment : text.newAssignment}
      class="assign-dialog"
      onClose={() => onClose()}
    >
      <OneOf
        legend={text.game}
        value={draft.game}
        options={named(GAMES, termsText().games)}
        onChoose={(game) =>
          setDraft({ ...FIRST_DRAFT, game, tables: draft.tables.filter((table) => table > 1) })
        }
      />
      <GameSettings draft={draft} change={change} />
      <div class="teacher-fields">
        <Select label={text.audience} value={audiences} options={options} onChoose={setAudiences} />
        <Field label={text.goal} type="numeric" value={goal} onInput={setGoal} />
        <Field label={text.dueDate} type="date" value={due} onInput={setDue} inputRef={dueInput} />
      </div>
      <Fault message={fault} />
      <ConfirmOrCancel
        label={edited ? shellText().save : text.assign}
        onCancel={() => onClose()}
        onConfirm={assign}
      />
    </Dialog>
  );
}
