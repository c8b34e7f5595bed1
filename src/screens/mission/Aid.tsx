import type { VNode } from 'preact';
import { questionText } from '../../arithmetic/problem';
import { itemAt } from '../../core/lists';
import { Board } from '../meeting/Board';
import { pictureOf } from '../meeting/quantities';
import type { Flight } from './flight';

/** The question as something to count, for the youngest. It fades as the fact is learnt. */
export function Aid({ flight }: { flight: Flight }): VNode | null {
  const { posed } = flight.state.value;
  const lesson = posed && posed.picture > 0 && pictureOf(posed.problem);
  if (!lesson || flight.isInterrupted.value) return null;
  return (
    <div
      key={questionText(posed.problem)}
      class="mission-aid"
      data-testid="aid"
      data-value={posed.picture.toFixed(1)}
      style={{ opacity: posed.picture }}
    >
      <Board lesson={lesson} scene={itemAt(lesson.scenes, 0)} />
    </div>
  );
}
