import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  assignmentCode,
  FIRST_DUE_DAY,
  GAMES,
  LARGEST_GOAL,
  LAST_DUE_DAY,
  SERIAL_COUNT,
  type Assignment,
} from '../../../classroom/assignment';
import { classAudience } from '../../../classroom/postings';
import { dayOf } from '../../../core/days';
import { between } from '../../../core/random';
import { fullName } from '../../../record/names';
import { today } from '../../../system/clock';
import { post } from '../../../storage/postings';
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

function faultOf({ operations, goal, dueDay }: Assignment): string | undefined {
  const text = teacherText();
  if (operations.length === 0) return text.noOperation;
  if (!Number.isInteger(goal) || goal < 1 || goal > LARGEST_GOAL) return text.badGoal({ most: LARGEST_GOAL });
  const isDueInRange =
    dueDay === null || (dueDay >= Math.max(today(), FIRST_DUE_DAY) && dueDay <= LAST_DUE_DAY);
  return isDueInRange ? undefined : text.badDueDate;
}

export function AssignmentDialog({ onClose }: { onClose: (code?: string) => void }): VNode {
  const text = teacherText();
  const [draft, setDraft] = useState(FIRST_DRAFT);
  const [audience, setAudience] = useState(classAudience(shownClass.peek()));
  const [goal, setGoal] = useState(String(draft.goal));
  const [due, setDue] = useState('');
  const [fault, setFault] = useState<string>();
  const change = (changes: Partial<Assignment>): void => setDraft({ ...draft, ...changes });
  const classes = shownClass.value ? [shownClass.value] : ['', ...classNames.value];

  function assign(): void {
    const dueDay = due ? dayOf(Date.parse(due), 0) : null;
    const missing = draft.missing && draft.source !== 'difficulty';
    const assignment = {
      ...draft,
      missing,
      goal: Number(goal),
      dueDay,
      serial: between(0, SERIAL_COUNT - 1, secureRandom),
    };
    setFault(faultOf(assignment));
    if (faultOf(assignment)) return;
    const code = assignmentCode(assignment);
    post(audience, code);
    onClose(code);
  }

  return (
    <Dialog title={text.newAssignment} class="assign-dialog" onClose={() => onClose()}>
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
        <Select
          label={text.audience}
          value={audience}
          options={[
            ...classes.map((name) => [classAudience(name), name || shellText().allClasses] as const),
            ...shownStudents.value.map((student) => [student.id, fullName(student)] as const),
          ]}
          onChoose={setAudience}
        />
        <Field label={text.goal} type="numeric" value={goal} onInput={setGoal} />
        <Field label={text.dueDate} type="date" value={due} onInput={setDue} />
      </div>
      <Fault message={fault} />
      <ConfirmOrCancel label={text.assign} onCancel={() => onClose()} onConfirm={assign} />
    </Dialog>
  );
}
