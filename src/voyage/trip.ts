import type { Sum } from '../arithmetic/problem';
import { itemAt, sortedBy } from '../core/lists';
import { agendaOf } from '../learning/agenda';
import { isYoung, type MissionSettings } from '../learning/curriculum';
import { topicOf } from '../learning/facts';
import { advance, startMission, type Moment } from '../learning/mission';
import type { Summary } from '../learning/summary';
import type { WaveKindName } from './cast';
import { chartOf, type World } from './chart';
import { lineUp } from './line-up';
import type { Log, Trip } from './log';
import { holds } from './planets';

export interface PlannedTrip extends Trip {
  readonly waves: WaveKindName[];
}

/** A mission's later steps depend too much on how its first ones go. */
const STEPS_FORESEEN = 20;
/** A planet with this many needed steps is worth a first visit, even while another has more. */
const WORTH_A_VISIT = 3;
/** Guardians and new waves wait for a lull, so that news is spread over the term. */
const LULL = { guardian: 2, wave: 2 };
const MOST_TRIPS_BETWEEN_GUARDIANS = 3;

interface Forecast {
  /** What the planner would deal now, if every answer were right. */
  readonly steps: readonly Sum[];
  /** Those of them that it must teach or review, however the rest go. */
  readonly needed: readonly Sum[];
}

function foresee(summary: Summary, settings: MissionSettings, moment: Moment): Forecast {
  const { owed, due, lessons } = agendaOf(summary, settings, moment);
  // A first mission goes wherever its answers lead, so the route starts at the first lesson.
  const first = summary.totals.answers === 0 && lessons[0]?.[0];
  if (first) return { steps: [first.fact], needed: [] };
  let mission = startMission(summary, settings, moment, moment.today);
  while (mission.step && mission.past.length < STEPS_FORESEEN)
    mission = advance(mission, true, summary, moment);
  const topics = new Set([...owed, ...due, ...lessons.flat()].map(({ topic }) => topic));
  return { steps: mission.past, needed: mission.past.filter((step) => topics.has(topicOf(step))) };
}

/** The planet that holds most of those steps. Those not yet visited or won come first. */
function destinationOf(chart: readonly World[], { steps, needed }: Forecast, { trips }: Log): World {
  const options = chart.map((world) => {
    const count = (facts: readonly Sum[]): number => facts.filter((fact) => holds(world.planet, fact)).length;
    const isNew = trips.every(({ planet }) => planet !== world.planet.id);
    const appeal = count(needed) < WORTH_A_VISIT ? 0 : 1 + 2 * Number(isNew) + Number(world.stage !== 'won');
    return { world, work: count(steps) + count(needed), appeal };
  });
  const busiest = sortedBy(options, ({ work }) => -work);
  return itemAt(
    sortedBy(busiest, ({ appeal }) => -appeal),
    0,
  ).world;
}

/** The destination's guardian if it is waiting, or else that of the planet visited last. */
function guardedWorld(chart: readonly World[], destination: World, { trips }: Log): World | undefined {
  const waiting = chart.filter(({ stage }) => stage === 'guarded');
  const lastVisit = ({ planet }: World): number => trips.map((trip) => trip.planet).lastIndexOf(planet.id);
  return waiting.includes(destination) ? destination : sortedBy(waiting, (world) => -lastVisit(world))[0];
}

function tripsSince(trips: readonly Trip[], isIt: (trip: Trip, earlier: readonly Trip[]) => boolean): number {
  return trips.length - 1 - trips.map((trip, place) => isIt(trip, trips.slice(0, place))).lastIndexOf(true);
}

function hadNews({ planet, waves, guarded }: Trip, earlier: readonly Trip[]): boolean {
  const met = new Set(earlier.flatMap((trip) => [trip.planet, ...trip.waves]));
  return guarded !== null || [planet, ...waves].some((thing) => !met.has(thing));
}

/** Where the next mission flies, and what it meets. It changes nothing of what the mission asks. */
export function planTrip(summary: Summary, settings: MissionSettings, log: Log, moment: Moment): PlannedTrip {
  const { today } = moment;
  const { trips } = log;
  const chart = chartOf(summary, settings, log, today);
  const destination = destinationOf(chart, foresee(summary, settings, moment), log);
  const planet = destination.planet.id;
  const lull = trips.some((trip) => trip.planet === planet) ? tripsSince(trips, hadNews) : 0;
  const isGuardianDue =
    lull >= LULL.guardian ||
    tripsSince(trips, ({ guarded }) => log.won.includes(guarded ?? '')) >= MOST_TRIPS_BETWEEN_GUARDIANS;
  const guarded = (isGuardianDue && guardedWorld(chart, destination, log)?.planet.id) || null;
  return {
    day: today,
    number: Math.max(-1, ...trips.map(({ number }) => number)) + 1,
    planet,
    waves: lineUp(trips, { today, isYoung: isYoung(settings), isLull: !guarded && lull >= LULL.wave }),
    guarded,
  };
}
