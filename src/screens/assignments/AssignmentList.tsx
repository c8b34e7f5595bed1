import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { assignmentOf, playAddress } from '../../classroom/assignment';
import { tasksOf, type Task } from '../../classroom/postings';
import type { Summary } from '../../learning/summary';
import type { Student } from '../../record/student';
import { today } from '../../system/clock';
import { isGuest } from '../../storage/current';
import { loadPostings, postings } from '../../storage/postings';
import { assignmentsText } from '../../text/assignments';
import { Icon } from '../../ui/Icon';
import { dueText, settingsOf, titleOf } from './describe';
import { Meter } from './Meter';
import './assignments.css';

function TaskLink({ code, count, goal, dueDay }: Task): VNode {
  const text = assignmentsText();
  const assignment = assignmentOf(code);
  const isDone = count >= goal;
  return (
    <a
      class={`button task ${isDone ? 'task-done' : ''}`}
      href={`#${playAddress(code)}`}
      data-testid="assignment"
      data-value={count}
    >
      <span class="task-badge">
        <Icon name={isDone ? 'tick' : 'flag'} />
      </span>
      <span class="task-body">
        <strong>{titleOf(assignment)}</strong>
        <small>{settingsOf(assignment)}</small>
        <Meter part={count} whole={goal} />
        <small class="task-figures">
          <span>{text.progress({ count, goal })}</span>
          <span>{isDone ? text.done : dueDay !== null && dueText(dueDay, today())}</span>
        </small>
      </span>
    </a>
  );
}

export function AssignmentList({ student, summary }: { student: Student; summary: Summary }): VNode | null {
  useEffect(() => void loadPostings(), []);
  const tasks = tasksOf(student, postings.value, summary.totals.assignments, today());
  if (tasks.length === 0 || isGuest(student.id)) return null;
  return (
    <section class="tasks">
      <h2>{assignmentsText().heading}</h2>
      {tasks.map((task) => (
        <TaskLink key={task.code} {...task} />
      ))}
    </section>
  );
}
