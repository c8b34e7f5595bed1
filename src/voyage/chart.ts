// The star map as one student has it. Where they stand in a family is for `learning/standing.ts` alone to say.
import { routeOf, type MissionSettings } from '../learning/curriculum';
import { standingOf, type FamilyStanding } from '../learning/standing';
import type { Summary } from '../learning/summary';
import type { Log } from './log';
import { PLANETS, type Planet } from './planets';
import { wayOf } from './way';

/** How a planet looks. */
export type Stage = 'asleep' | 'waking' | 'growing' | 'guarded' | 'won';

export interface World extends Pick<FamilyStanding, 'standing' | 'earnedDay' | 'needed'> {
  readonly planet: Planet;
  readonly stage: Stage;
  /** How much of the way to it the student has come, from 0 to 1. */
  readonly share: number;
  /** Its guardian has been earned, and not yet beaten. */
  readonly canFight: boolean;
  readonly hasRing: boolean;
}

const SHARE_TO_GROW = 0.2;
/** A planet is one fight from won once its guardian is out, however little of its family has been asked. */
const SHARE_WHEN_GUARDED = 0.75;

function worldOf(planet: Planet, summary: Summary, log: Log): World {
  const { standing, earnedDay, needed, isProvable, ...shares } = standingOf(summary, planet.family);
  const canFight = isProvable && earnedDay === null && !planet.family.isTrivial;
  // What a planet has grown stays until it is won, as its gate keeps its damage.
  const grown = wayOf(earnedDay === null ? Math.max(shares.share, shares.bestShare) : shares.share);
  const share = canFight ? Math.max(grown, SHARE_WHEN_GUARDED) : grown;
  const unwon = canFight
    ? 'guarded'
    : standing === 'new'
      ? 'asleep'
      : share < SHARE_TO_GROW
        ? 'waking'
        : 'growing';
  const stage = earnedDay !== null || log.won.includes(planet.id) ? 'won' : unwon;
  return {
    planet,
    standing,
    share,
    earnedDay,
    needed,
    stage,
    canFight,
    hasRing: log.defended.includes(planet.id),
  };
}

/** The planets that the student's missions may go to, and any others that they have won. */
export function chartOf(summary: Summary, settings: MissionSettings, log: Log): World[] {
  const open = routeOf(settings);
  return PLANETS.flatMap((planet) => {
    const world = worldOf(planet, summary, log);
    if (open.includes(planet.family)) return world;
    return world.stage === 'won' ? { ...world, canFight: false } : [];
  });
}

export function worldIn(chart: readonly World[], planetId: string | null | undefined): World | undefined {
  return chart.find(({ planet }) => planet.id === planetId);
}
