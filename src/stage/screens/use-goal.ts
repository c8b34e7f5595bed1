import { useComputed } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { assignmentOf } from '../../classroom/assignment';
import { sum } from '../../core/numbers';
import type { Summary } from '../../learning/summary';
import { playEffect } from '../../sound/effects';
import { givenAssignments } from '../../storage/assignments';
import { summaryOf } from '../../storage/progress';
import { resultText } from '../../text/result';
import { notify } from '../../ui/Notices';
import { announce } from '../announcer';
import type { Seat } from '../seat';

const SHOWN_MS = 5000;

function goalOf(code: string): number {
  try {
    return assignmentOf(code).goal;
  } catch {
    // An address can carry any code, and the round is still worth playing.
    return Infinity;
  }
}

function hasReachedGoal({ student, recorder, before }: Seat): boolean {
  const code = recorder.round().assignment;
  if (!code) return false;
  const earlier = givenAssignments.value.find((given) => given.code === code)?.earlierCodes ?? [];
  const isReachedIn = ({ totals }: Summary): boolean =>
    sum([code, ...earlier].map((one) => totals.assignments[one] ?? 0)) >= goalOf(code);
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
