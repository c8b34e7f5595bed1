import { expressionText, type Sum } from '../../arithmetic/problem';
import { uniqueBy } from '../../core/lists';

interface Tried extends Sum {
  readonly how: string;
  readonly correct: boolean;
}

/** What can truly be said of a mission. */
export interface MissionTally {
  readonly asked: number;
  readonly right: number;
  /** Missed, and right the last time that they were asked. */
  readonly improved: readonly Sum[];
  /** Shown, and then never missed. */
  readonly met: readonly Sum[];
}

/** `past` holds first tries only. */
export function tallyOf(past: readonly Tried[]): MissionTally {
  const questions = past.filter(({ how }) => how !== 'shown');
  const triesAt = (fact: Sum): boolean[] =>
    questions.filter((other) => expressionText(other) === expressionText(fact)).map(({ correct }) => correct);
  const missed = questions.filter(({ correct }) => !correct);
  const shown = past.filter(({ how }) => how === 'shown');
  return {
    asked: questions.length,
    right: questions.length - missed.length,
    improved: uniqueBy(missed, expressionText).filter((fact) => triesAt(fact).pop()),
    met: uniqueBy(shown, expressionText).filter((fact) => !triesAt(fact).includes(false)),
  };
}
