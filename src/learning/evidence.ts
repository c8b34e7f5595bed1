import type { Sum } from '../arithmetic/problem';
import type { Answer } from '../record/round';

const TYPED_BITS = 4;
/** How much less often a guess than a recall comes in the time of a recall. */
const QUICK_GUESS = 0.4;

/** The sum that an answer is evidence about, if any. */
export function creditedSum(answer: Answer): Sum | undefined {
  if (answer.retry) return undefined;
  if (answer.how !== 'caught') return answer;
  if (!answer.turned) return undefined;
  if (!answer.correct) return answer;
  const side = answer.given ?? 1;
  const quotient = answer.number / side;
  return quotient <= 12 ? { operation: 'mul', left: side, right: quotient } : undefined;
}

/** How unlikely a right answer is by luck, in bits. */
export function bitsOf(answer: Answer): number {
  if (answer.how === 'chosen') return Math.log2(Math.max(1, answer.among));
  if (answer.how !== 'caught') return TYPED_BITS;
  // The side that faces a number at first is nearly always wrong, so luck chooses among the others.
  const working = answer.sides.filter((side) => answer.number % side === 0).length;
  const bits = Math.max(0, Math.log2((answer.sides.length - 1) / Math.max(1, working)));
  return answer.given === 2 ? bits / 4 : bits;
}

/** The chance that a prompt right answer was no guess, where `expected` was the chance of a recall. */
export function notLuck(bits: number, expected: number): number {
  // The model may be wrong, so it never rules either out.
  const hope = Math.min(0.95, Math.max(0.3, expected));
  return hope / (hope + (1 - hope) * QUICK_GUESS * 2 ** -bits);
}
