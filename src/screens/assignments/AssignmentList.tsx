import type { VNode } from 'preact';
import { assignmentOf, playAddress } from '../../classroom/assignment';
import { assignmentsFor, type AssignmentProgress } from '../../classroom/given-assignments';
import type { Summary } from '../../learning/summary';
import type { Student } from '../../record/student';
import { today } from '../../system/clock';
import { isGuest } from '../../storage/current';
import { givenAssignments } from '../../storage/assignments';
import { assignmentsText } from '../../text/assignments';
import { Icon } from '../../ui/Icon';
import { dueText, settingsOf, titleOf } from './describe';
import { Meter } from './Meter';
import './assignments.css';

function AssignmentLink({ code, count, goal, dueDay }: AssignmentProgress): VNode {
  const text = assignmentsText();
  const assignment = assignmentOf(code);
  const isDone = count >= goal;
  return (
    <a
      class={`button assignment ${isDone ? 'assignment-done' : ''}`}
      href={`#${playAddress(code)}`}
      data-testid="assignment"
      data-value={count}
    >
      <span class="assignment-badge">
        <Icon name={isDone ? 'tick' : 'flag'} />
      </span>
      <span class="assignment-body">
        <strong>{titleOf(assignment)}</strong>
        <small>{settingsOf(assignment)}</small>
        <Meter part={count} whole={goal} />
        <small class="assignment-figures">
          <span>{text.progress({ count, goal })}</span>
          <span>{isDone ? text.done : dueDay !== null && dueText(dueDay, today())}</span>
        </small>
      </span>
    </a>
  );
}

export function AssignmentList({ student, summary }: { student: Student; summary: Summary }): VNode | null {
  const assignments = assignmentsFor(student, givenAssignments.value, summary.totals.assignments, today());
  if (assignments.length === 0 || isGuest(student.id)) return null;
  return (
    <section class="assignments">
      <h2>{assignmentsText().heading}</h2>
      {assignments.map((assignment) => (
        <AssignmentLink key={assignment.code} {...assignment} />
      ))}
    </section>
  );
}
