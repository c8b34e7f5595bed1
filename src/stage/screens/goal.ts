import { effect } from '@preact/signals';
import { assignmentOf } from '../../classroom/assignment';
import { progressOf } from '../../classroom/given-assignments';
import { orRefusal, Refusal } from '../../classroom/refusal';
import type { Summary } from '../../learning/summary';
import { givenAssignments } from '../../storage/assignments';
import { summaryOf } from '../../storage/progress';
import { today } from '../../system/clock';
import type { Seat } from '../seat';

interface Watched {
  readonly seat: Seat;
  /** As it stood when play began or was taken up again. */
  readonly atStart: Summary;
}

function hasReachedGoal({ seat: { student, recorder }, atStart }: Watched): boolean {
  const code = recorder.round().assignment;
  // An address can carry any code, and the round is still worth playing.
  if (!code || orRefusal(() => assignmentOf(code)) instanceof Refusal) return false;
  const given = givenAssignments.value.filter((one) => one.code === code);
  const isReachedIn = ({ totals }: Summary): boolean => {
    const { count, goal } = progressOf(
      code,
      given,
      { assignments: totals.assignments, dated: totals.weeks },
      today(),
    );
    return count >= goal;
  };
  return isReachedIn(summaryOf(student.id).value) && !isReachedIn(atStart);
}

/** Calls `onReach` when one more of the seats reaches its goal. Returns what stops it. */
export function watchGoals(watched: readonly Watched[], onReach: () => void): () => void {
  let before = 0;
  return effect(() => {
    const reached = watched.filter(hasReachedGoal).length;
    if (reached > before) onReach();
    before = reached;
  });
}
