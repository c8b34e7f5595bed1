// The creatures that fly with a student, and how far each has grown.
import { itemAt, unique } from '../core/lists';
import { sum } from '../core/numbers';
import type { Summary } from '../learning/summary';
import { eggsOf } from './eggs';
import type { Log } from './log';
import { creaturesAmong, STARTER, type Creature } from './prizes';

/** Fewer than the shortest mission gives a child who gets a third wrong, so that every mission shows growth. */
export const RIGHT_A_LEVEL = 10;
/** The level at which a creature takes each of its forms. */
export const FORM_LEVELS = [1, 6, 20, 50];

/** A creature of the crew, as far as it has grown. */
export interface Mate {
  readonly creature: Creature;
  /** From 0, as it hatches, to 3. */
  readonly form: number;
  /** The right answers that it has flown through. */
  readonly right: number;
  readonly level: number;
}

export function grownBy(creature: Creature, right: number): Mate {
  const level = 1 + Math.floor(right / RIGHT_A_LEVEL);
  return { creature, right, level, form: FORM_LEVELS.filter((needed) => level >= needed).length - 1 };
}

export function mateOf(creature: Creature, { runs }: Log): Mate {
  return grownBy(creature, sum(runs.filter(({ mate }) => mate === creature.id).map(({ right }) => right)));
}

/** The way to a creature's next form, from 0 to 1. Undefined once it has its last. */
export function nextFormOf({ form, right }: Mate): number | undefined {
  const [from = 0, to] = FORM_LEVELS.slice(form).map((level) => (level - 1) * RIGHT_A_LEVEL);
  return to === undefined ? undefined : (right - from) / (to - from);
}

/** In the order in which they joined. Everyone has the starter, so that a first mission has a wing mate too. */
export function crewOf(summary: Summary, log: Log): Mate[] {
  const ids = unique([STARTER.id, ...log.prizes, ...eggsOf(summary, log).hatched]);
  return creaturesAmong(ids).map((creature) => mateOf(creature, log));
}

/** A creature stays in its egg until the student has seen it hatch. */
export function greetedCrewOf(summary: Summary, log: Log): Mate[] {
  const { hatching } = eggsOf(summary, log);
  return crewOf(summary, log).filter(({ creature }) => !hatching.includes(creature));
}

/** The creature that was chosen last. */
export function wingMateOf(summary: Summary, log: Log): Mate {
  const crew = crewOf(summary, log);
  return crew.find(({ creature }) => creature.id === log.mate) ?? itemAt(crew, 0);
}
