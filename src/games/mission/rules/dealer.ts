import { familyById } from '../../../learning/families';
import { storyboardFor } from '../../../learning/meeting/storyboard';
import type { Runner, RunnerState } from '../../../learning/runner';
import { standingOf } from '../../../learning/standing';
import type { Summary } from '../../../learning/summary';
import type { Attempt } from '../../../record/round';
import { wayOf } from '../../../voyage/way';
import type { Dealer } from './state';

/** Holds the planner's state, and the student's record. */
export interface DealerHost extends Omit<Runner, 'hear'> {
  state(): RunnerState;
  summary(): Summary;
  /** Saves a try, and tells the planner of it. */
  record(this: void, attempt: Attempt): void;
  /** The planet was won under an earlier version's rules. */
  readonly wasWon: boolean;
}

/** Puts the planner's steps to a run. */
export function createDealer(host: DealerHost): Dealer {
  return {
    due() {
      const { mission, quantities } = host.state();
      const { step } = mission;
      const part = step && mission.parts[step.part];
      if (!part) return null;
      const place = { stage: part.stage, steps: part.steps, way: part.how, sides: step.sides };
      if (quantities[0]) return { ...place, kind: 'count', quantity: quantities[0] };
      const { problem, picture } = host.pose();
      if (step.how !== 'shown')
        return { ...place, kind: 'question', problem, picture, among: step.among ?? 0 };
      return { ...place, kind: 'meeting', problem, touches: storyboardFor(problem).scenes.length - 1 };
    },
    counted: (skipsTheRest) => host.dropQuantities(skipsTheRest ? Infinity : 1),
    met: host.endMeeting,
    hear: host.record,
    siege() {
      const { destination, parts } = host.state().mission;
      const family = familyById(destination);
      if (!family) throw new RangeError(`There is no family "${destination}".`);
      const { bestShare, earnedDay, isProvable } = standingOf(host.summary(), family);
      const isWon = host.wasWon || earnedDay !== null;
      const isFightAlone = parts.length === 1;
      return { share: wayOf(bestShare), isWon, isOpen: isWon || isProvable || isFightAlone };
    },
  };
}
