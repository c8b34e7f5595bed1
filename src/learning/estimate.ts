import type { Operation } from '../arithmetic/modes';
import type { Sum } from '../arithmetic/problem';
import { expectedReach } from './curriculum';
import type { Mastery, MasteryMap } from './mastery';
import { recallChance } from './memory';
import { ENTRIES, fitPrior, SETTLED } from './prior';

/** Where one fact stands today. */
export interface Outlook {
  readonly fact: Sum;
  readonly topic: string;
  /** Its place in the order of teaching. */
  readonly rank: number;
  /** Nothing, where the fact has not been met. */
  readonly mastery: Mastery | undefined;
  /** The chance that it would come from memory now. */
  readonly recall: number;
  /** Not met, while its reverse is still being learnt. It will come more easily once that has settled. */
  readonly waits: boolean;
}

export interface Survey {
  /** In the order of `FACTS`. */
  readonly outlooks: readonly Outlook[];
  /** How each fact that was asked before being shown went, from 0 to 1. */
  readonly findings: readonly number[];
}

/** From this chance up, a fact that has not been met is taken to be known. */
export const SURE = 0.75;
/** A young memory gains most from a recall that takes effort. A settled one must not be lost. */
const DUE_AT = { young: 0.7, settled: 0.92 };
const WEEK = 7;

/** Facts that were last practised before `since` count as not met. */
export function survey(
  map: MasteryMap,
  operation: Operation,
  today: number,
  schoolYear: number | null = null,
  since = -Infinity,
): Survey {
  const { chanceOf, findings } = fitPrior(map, operation, expectedReach(operation, schoolYear), since);
  const outlooks = ENTRIES[operation].map((entry): Outlook => {
    const { fact, topic, rank } = entry;
    const mastery = map[operation][topic];
    if (mastery && mastery.memory.at >= since)
      return { fact, topic, rank, mastery, recall: recallChance(mastery.memory, today), waits: false };
    const reverse = entry.reverse === undefined ? undefined : map[operation][entry.reverse]?.memory;
    const waits = !!reverse && reverse.at >= since && reverse.halfLife < SETTLED;
    return { fact, topic, rank, mastery: undefined, recall: chanceOf(entry), waits };
  });
  return { outlooks, findings };
}

/** Missed, and not recalled since, or not yet on a later day. */
export function isOwed({ mastery }: Outlook, today: number): boolean {
  if (!mastery || mastery.missedDay === null) return false;
  return mastery.missedDay !== today || mastery.shown || mastery.memory.recalls === 0;
}

/** It has faded enough for a recall to strengthen it, or it was last worked out and not recalled. */
export function isDue({ mastery, recall }: Outlook): boolean {
  if (!mastery) return false;
  const { halfLife, recalls } = mastery.memory;
  return recalls === 0 || recall < DUE_AT[halfLife < SETTLED ? 'young' : 'settled'];
}

/** Not met, and not one that the student surely has already. */
export function needsMeeting({ mastery, recall }: Outlook): boolean {
  return !mastery && recall < SURE;
}

/** The share of a memory that a week would take. */
export function weeksLoss({ memory }: Mastery): number {
  return 1 - 2 ** (-WEEK / memory.halfLife);
}
