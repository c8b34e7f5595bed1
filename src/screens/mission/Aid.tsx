import type { VNode } from 'preact';
import { questionText } from '../../arithmetic/problem';
import { itemAt } from '../../core/lists';
import { Board } from '../meeting/Board';
import { pictureOf } from '../meeting/quantities';
import type { Flight } from './flight';
import type { Posed } from './posing';

/** The question as something to count, for the youngest. It fades as the fact is learnt. */
export function AidPicture({ problem, picture }: Posed): VNode | null {
  const lesson = picture > 0 && pictureOf(problem);
  if (!lesson) return null;
  return (
    <div
      key={questionText(problem)}
      class="mission-aid"
      data-testid="aid"
      data-value={picture.toFixed(1)}
      style={{ opacity: picture }}
    >
      <Board lesson={lesson} scene={itemAt(lesson.scenes, 0)} />
    </div>
  );
}

export function Aid({ flight }: { flight: Flight }): VNode | null {
  const { posed } = flight.state.value;
  return posed && !flight.isInterrupted.value ? <AidPicture {...posed} /> : null;
}
