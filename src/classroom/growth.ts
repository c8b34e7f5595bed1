import { OPERATIONS, type Operation } from '../arithmetic/modes';
import { recordOf } from '../core/lists';
import { FACTS } from '../learning/facts';
import { masteryOf, STATUSES, type Status } from '../learning/mastery';
import { statusOfGrade } from '../learning/past';
import type { Summary } from '../learning/summary';
import { tallyOf } from '../learning/tally';
import type { TimeLimit } from '../record/options';
import { statusOfMark, type ByFact } from './marks';

/** For each fact, each day on which its status changed: 4 × the day + its status before. */
export type Past = Readonly<Record<Operation, readonly (readonly number[])[]>>;

/** What one device knows of a student's facts, now and before. */
export interface History {
  readonly marks: ByFact;
  readonly past: Past;
}

export const NO_PAST: Past = recordOf(OPERATIONS, () => []);

export const stepOf = (day: number, before: Status): number =>
  STATUSES.length * day + STATUSES.indexOf(before);
export const dayOfStep = (step: number): number => Math.floor(step / STATUSES.length);

/** Without the steps that changed nothing. `mark` is the fact's now. */
export function realSteps(steps: readonly number[], mark: number): number[] {
  return steps.filter((step, place) => statusOfMark(step) !== statusOfMark(steps[place + 1] ?? mark));
}

export function pastOf({ mastery }: Summary, marks: ByFact, timeLimit: TimeLimit): Past {
  return recordOf(OPERATIONS, (operation) =>
    FACTS[operation].slice(0, marks[operation].length).map((fact, place) => {
      const grades = masteryOf(mastery, fact)?.past ?? [];
      const steps = grades.map(([day, grade]) => stepOf(Math.max(0, day), statusOfGrade(grade, timeLimit)));
      return realSteps(steps, marks[operation][place] ?? 0);
    }),
  );
}

interface Growing {
  readonly marks: ByFact;
  readonly histories: readonly History[];
}

/**
 * The facts as they stood at the end of `day`: those that have not changed since keep their marks, and one that was
 * not known yet is `learning`. Work dated after `today` is nobody's growth.
 */
export function marksOn({ marks, histories }: Growing, day: number, today: number): { marks: ByFact } {
  const isSince = (step: number): boolean => dayOfStep(step) > day && dayOfStep(step) <= today;
  function markThen(operation: Operation, mark: number, place: number): number {
    const steps = histories.map(({ past }) => past[operation][place]?.find(isSince));
    if (steps.every((step) => step === undefined)) return mark;
    const then = histories.map((history, index) => steps[index] ?? history.marks[operation][place] ?? 0);
    return Math.max(...then.map((one) => one % STATUSES.length));
  }
  return {
    marks: recordOf(OPERATIONS, (operation) =>
      marks[operation].map((mark, place) => markThen(operation, mark, place)),
    ),
  };
}

/** Fluent facts count as known too. */
export function knownIn({ marks }: { marks: ByFact }): { known: number; fluent: number } {
  const { known, fluent } = tallyOf(Object.values(marks).flat().map(statusOfMark));
  return { known, fluent };
}

export function knownOn(snapshot: Growing, day: number, today: number): { known: number; fluent: number } {
  return knownIn(marksOn(snapshot, day, today));
}
