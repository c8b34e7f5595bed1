import { useEffect, useState } from 'preact/hooks';
import { playEffect } from '../../sound/effects';
import { summaryOf } from '../../storage/progress';
import { resultText } from '../../text/result';
import { notify } from '../../ui/Notices';
import { announce } from '../announcer';
import type { Seat } from '../seat';

const SHOWN_MS = 5000;

/** True for a moment when this round reaches an assignment's goal. */
export function useGoal(seats: readonly Seat[]): boolean {
  const [reached, setReached] = useState(0);
  const [isShown, setIsShown] = useState(false);

  // Only a round that has an assignment downloads what reads one. Without that, it just goes uncheered.
  useEffect(() => {
    if (!seats.some(({ recorder }) => recorder.round().assignment)) return;
    // Read now, since the goal may be reached before the download ends.
    const watched = seats.map((seat) => ({ seat, atStart: summaryOf(seat.student.id).peek() }));
    const watching = import('./goal').then(
      ({ watchGoals }) => watchGoals(watched, () => setReached((count) => count + 1)),
      () => undefined,
    );
    return () => void watching.then((stop) => stop?.());
  }, []);

  useEffect(() => {
    if (reached === 0) return;
    announce(resultText().goalReached);
    notify(resultText().goalReached);
    playEffect('stars');
    setIsShown(true);
    const timer = setTimeout(() => setIsShown(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [reached]);
  return isShown;
}
