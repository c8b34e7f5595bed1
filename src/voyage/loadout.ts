// What a run is given at Launch, and what it hands back.
import type { Mission } from '../learning/mission';
import type { Summary } from '../learning/summary';
import type { Fields } from '../record/json';
import { wingMateOf, type Mate } from './crew';
import { ENTRIES, type Log } from './log';
import { fittedParts } from './parts';
import type { Part } from './prizes';

export interface Loadout {
  /** A family's id. */
  readonly destination: string;
  /** The planet's guardian alone, which is no mission and earns no egg. */
  readonly isFight: boolean;
  readonly mate: Mate;
  /** The parts that are fitted. */
  readonly parts: readonly Part[];
  readonly ship: number;
  readonly paint: number;
}

export interface RunResult {
  /** The run's seed. */
  readonly id: number;
  readonly day: number;
  readonly loadout: Loadout;
  /** With every bonus. */
  readonly score: number;
  /** Both count first tries, in every stage. */
  readonly right: number;
  readonly asked: number;
  readonly past: Mission['past'];
  readonly waves: readonly string[];
  readonly shields: number;
  readonly shieldBonus: number;
  readonly bestCombo: number;
  readonly isFinished: boolean;
}

export function loadoutOf(
  { student, summary, log }: { student: Pick<Loadout, 'ship' | 'paint'>; summary: Summary; log: Log },
  destination: string,
  isFight = false,
): Loadout {
  const { ship, paint } = student;
  return { destination, isFight, mate: wingMateOf(summary, log), parts: fittedParts(log), ship, paint };
}

/** The log's entry for a run. One that is already there keeps its place in the order. */
export function entryOf(result: RunResult, { runs }: Log): Fields {
  const { id, day, loadout, score, right, asked, waves, isFinished } = result;
  const next = 1 + Math.max(-1, ...runs.map(({ number }) => number));
  return ENTRIES.run({
    id,
    day,
    number: runs.find((run) => run.id === id)?.number ?? next,
    planet: loadout.destination,
    waves: [...waves],
    mate: loadout.mate.creature.id,
    score,
    right,
    asked,
    isFight: loadout.isFight,
    isFinished,
  });
}

/** The highest score of any mission, which a run shows as the one to beat. Undefined for a fight, and a first mission. */
export function scoreToBeat({ isFight }: Loadout, { missions }: Log, runId: number): number | undefined {
  const scores = missions.filter(({ id }) => id !== runId).map(({ score }) => score);
  return isFight || scores.length === 0 ? undefined : Math.max(...scores);
}

export interface Best {
  readonly score: number;
  /** A longer mission scored more, and is left out. */
  readonly isForLength: boolean;
}

/**
 * The score that a mission had to beat. Missions ask from 16 to 60 questions, and each question scores, so a longer one
 * counts only once it has been passed. Undefined with no mission to compare, and for a fight.
 */
export function bestBefore({ id, loadout, score, asked }: RunResult, { missions }: Log): Best | undefined {
  const others = missions.filter((other) => other.id !== id);
  const fair = others.filter((other) => other.asked <= asked || other.score < score);
  if (loadout.isFight || fair.length === 0) return undefined;
  const best = Math.max(...fair.map((other) => other.score));
  return { score: best, isForLength: others.some((other) => other.score > best) };
}
