import type { Operation } from '../arithmetic/modes';
import type { Sum } from '../arithmetic/problem';
import { expectedReach } from './curriculum';
import { memoryOf, type Mastery, type MasteryMap } from './mastery';
import { recallChance } from './memory';
import { ENTRIES, fitPrior } from './prior';
import type { Summary } from './summary';
import { T } from './tune';

/** Where one fact stands today. */
export interface Outlook {
  readonly fact: Sum;
  readonly topic: string;
  /** Nothing, where the fact has not been met. */
  readonly mastery: Mastery | undefined;
  /** The chance that it would come from memory now. */
  readonly recall: number;
}

export interface Survey {
  /** In the order of `FACTS`. */
  readonly outlooks: readonly Outlook[];
  /** How each fact that was asked before being shown went, from 0 to 1. */
  readonly findings: readonly number[];
}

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
    const { fact, topic } = entry;
    const mastery = map[operation][topic];
    return mastery && mastery.memory.at >= since
      ? { fact, topic, mastery, recall: recallChance(mastery.memory, today) }
      : { fact, topic, mastery: undefined, recall: chanceOf(entry) };
  });
  return { outlooks, findings };
}

/** Missed on the last day that it was asked, so that it must come back, however it went afterwards. */
export function isOwed({ mastery }: Outlook, today: number): boolean {
  const last = mastery?.recent[mastery.recent.length - 1];
  if (!mastery || !last) return false;
  const [lastDay, wasRight] = last;
  return (
    !wasRight || (lastDay !== today && mastery.recent.some(([day, correct]) => day === lastDay && !correct))
  );
}

/** It has faded enough for a recall to strengthen it, or it was last worked out and not recalled. */
export function isDue({ mastery, recall }: Outlook): boolean {
  return !!mastery && (recall < T.due || mastery.memory.recalls === 0);
}

/** Not met, and not one that the student surely has already. */
export function needsMeeting({ mastery, recall }: Outlook): boolean {
  return !mastery && recall < T.sure;
}

/** The chance that a fact will come from memory tomorrow; 0 for one that was never met. */
export function recallOf({ mastery }: Summary, fact: Sum, today: number): number {
  const memory = memoryOf(mastery, fact);
  return memory ? recallChance(memory, today + 1) : 0;
}
