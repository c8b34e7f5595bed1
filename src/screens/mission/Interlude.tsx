import type { VNode } from 'preact';
import { Counting } from '../meeting/Counting';
import { Meeting } from '../meeting/Meeting';
import { QUANTITIES } from '../meeting/quantities';
import type { Flight } from './flight';

/** What comes before a question: quantities to count, or a fact to meet. */
export function Interlude({ flight }: { flight: Flight }): VNode | null {
  const { quantities, posed, isMeeting, mission } = flight.state.value;
  const [quantity] = quantities;
  if (quantity) {
    return (
      <Counting
        key={quantities.length}
        {...quantity}
        isFirst={quantities.length === QUANTITIES}
        onDone={() => flight.dropQuantities(1)}
        onSkip={() => flight.dropQuantities(quantities.length)}
      />
    );
  }
  if (!posed || !isMeeting) return null;
  return (
    <Meeting
      key={mission.past.length}
      fact={posed.problem}
      onDone={(wasSeen) => flight.endMeeting(wasSeen)}
    />
  );
}
