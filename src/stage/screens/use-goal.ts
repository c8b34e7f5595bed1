import { useComputed } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { assignmentOf } from '../../classroom/assignment';
import { progressOf } from '../../classroom/given-assignments';
import { orRefusal, Refusal } from '../../classroom/refusal';
import type { Summary } from '../../learning/summary';
import { playEffect } from '../../sound/effects';
import { givenAssignments } from '../../storage/assignments';
import { summaryOf } from '../../storage/progress';
import { today } from '../../system/clock';
import { resultText } from '../../text/result';
import { notify } from '../../ui/Notices';
import { announce } from '../announcer';
import type { Seat } from '../seat';

const SHOWN_MS = 5000;

function hasReachedGoal({ student, recorder, before }: Seat): boolean {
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
  return isReachedIn(summaryOf(student.id).value) && !isReachedIn(before);
}

/** True for a moment when this round reaches an assignment's goal. */
export function useGoal(seats: readonly Seat[]): boolean {
  const reached = useComputed(() => seats.filter(hasReachedGoal).length).value;
  const [reachedAtFirst] = useState(reached);
  const [isShown, setIsShown] = useState(false);
  useEffect(() => {
    if (reached === reachedAtFirst) return;
    announce(resultText().goalReached);
    notify(resultText().goalReached);
    playEffect('stars');
    setIsShown(true);
    const timer = setTimeout(() => setIsShown(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [reached]);
  return isShown;
}
