// Each finished mission earns an egg, which hatches when the next one is finished.
import { cyclic, sortedBy } from '../core/lists';
import { range, sum } from '../core/numbers';
import { starsFor } from '../learning/rewards';
import type { Summary } from '../learning/summary';
import type { Log } from './log';
import { CREATURES, creaturesAmong, STARTER, type Creature } from './prizes';

/** Assumed for a mission that the log does not hold, such as one from release 2. */
const USUAL_STARS = 2;
/** Steps of this size visit every creature, and give neighbours different colours. */
const STRIDE = 53;
/** Each mission's offer starts this many steps after the last, so that eggs that were passed over rest a while. */
const STARTS_APART = 5;

export const missionsFinished = ({ totals }: Summary): number =>
  sum(Object.values(totals.days).map(({ missions }) => missions));

interface Eggs {
  /** The ids of all the creatures that have hatched, the oldest first. */
  readonly hatched: readonly string[];
  /** Those of them that the student has not yet seen hatch. */
  readonly hatching: readonly Creature[];
  /** The eggs that wait for the next mission. */
  readonly warming: readonly Creature[];
}

export function eggsOf(summary: Summary, { eggs, greeted }: Log): Eggs {
  const finished = missionsFinished(summary);
  const hatched = eggs
    .filter(({ id, mission }) => mission < finished || greeted.includes(id))
    .map(({ id }) => id);
  return {
    hatched,
    hatching: creaturesAmong(hatched.filter((id) => !greeted.includes(id))),
    warming: creaturesAmong(eggs.map(({ id }) => id).filter((id) => !hatched.includes(id))),
  };
}

export interface EggOffer {
  /** Which of the student's missions earned it, counting from 1. */
  readonly mission: number;
  readonly stars: number;
  /** One more than that mission's stars, while so many are left. */
  readonly choices: readonly Creature[];
  /** How many offers wait, this one included. None expires. */
  readonly waiting: number;
}

/** The oldest choice of egg that the student has not made. Species that the crew has fewest of come first. */
export function eggOfferOf(summary: Summary, log: Log): EggOffer | undefined {
  // Two devices may each take an egg for the same mission. Both are kept, and neither uses up a later mission's.
  const mission = 1 + Math.max(log.prizes.length, ...log.eggs.map((egg) => egg.mission));
  const waiting = missionsFinished(summary) - mission + 1;
  const owned = creaturesAmong([STARTER.id, ...log.prizes, ...log.eggs.map(({ id }) => id)]);
  const left = range(0, CREATURES.length - 1)
    .map((place) => cyclic(CREATURES, STRIDE * (place + STARTS_APART * mission)))
    .filter((each) => !owned.includes(each));
  if (waiting < 1 || left.length === 0) return undefined;

  const flown = log.missions[log.missions.length - waiting];
  const stars = flown ? starsFor(flown.right, flown.asked) : USUAL_STARS;
  const ofEachSpecies = left.filter(
    ({ species }, place) => left.findIndex((other) => other.species === species) === place,
  );
  const rarestFirst = sortedBy(
    ofEachSpecies,
    ({ species }) => owned.filter((each) => each.species === species).length,
  );
  return {
    mission,
    stars,
    choices: rarestFirst.slice(0, 1 + stars),
    waiting: Math.min(waiting, left.length),
  };
}
