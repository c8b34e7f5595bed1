import { isAdditive } from '../../arithmetic/modes';
import { isYoung, type MissionSettings } from '../../learning/curriculum';
import type { Scope } from '../../learning/scope';
import type { Leg } from '../../stage/leg';
import { missionText } from '../../text/mission';
import { Aid } from './Aid';
import type { Flight } from './flight';
import { Interlude } from './Interlude';
import { Intro } from './Intro';
import { Route } from './Route';

function scopeOf({ operations, tableOrder }: MissionSettings): Scope {
  return Object.fromEntries(
    operations.map((operation) => [operation, isAdditive(operation) ? [] : tableOrder]),
  );
}

export function createLeg(flight: Flight, stretch: number, onDone: () => void): Leg {
  const mission = () => flight.state.peek().mission;
  return {
    terms: () => ({
      mode: flight.modeOf(stretch),
      isGentle: isYoung(mission().settings),
      scope: scopeOf(mission().settings),
      waves: flight.state.peek().trip.waves,
      choices: flight.question()?.among,
      sides: flight.question()?.sides ?? [],
    }),
    tutor: {
      next: () => flight.pose(),
      // The mission hears of a try through the recorder, once the summary holds it.
      observe: () => undefined,
      isSpent: () => mission().step?.stretch !== stretch,
    },
    join: (seat) => ({ ...seat, recorder: flight.listenTo(seat.recorder) }),
    isInterrupted: flight.isInterrupted,
    onDone,
    skiesOn: flight.state.peek().trip.number,
    startLabel: stretch > 0 ? missionText().startPart({ part: stretch + 1 }) : undefined,
    Intro: () => <Intro flight={flight} stretch={stretch} />,
    Route: () => <Route flight={flight} stretch={stretch} />,
    Aid: () => <Aid flight={flight} />,
    Interlude: () => <Interlude flight={flight} />,
  };
}
