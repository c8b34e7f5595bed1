import { resultOf, type Problem, type Sum } from '../../arithmetic/problem';
import type { Random } from '../../core/random';
import { isYoung, type MissionSettings } from '../../learning/curriculum';
import { recallOf } from '../../learning/estimate';
import { problemOfFact } from '../../learning/pools';
import type { Summary } from '../../learning/summary';
import { quantitiesUpTo, type Quantity } from '../meeting/quantities';

/** A step as it is put to the student. */
export interface Posed {
  readonly problem: Problem;
  /** How strongly its picture shows, from 0 (not at all) to 1. */
  readonly picture: number;
}

/** A picture starts to fade at the first chance of recall, and is gone at the second. */
const FADING = { from: 0.4, to: 0.8 };
const FAINTEST = 0.3;
/** The youngest count quantities first until they have this many right answers: to 5, and then to 10. */
const COUNTS_UNTIL = { five: 15, ten: 60 };

export function warmUpFor({ totals }: Summary, random: Random): Quantity[] {
  if (totals.right >= COUNTS_UNTIL.ten) return [];
  return quantitiesUpTo(totals.right < COUNTS_UNTIL.five ? 5 : 10, random);
}

/** Of each pair of numbers that make 5 or 10, one order is asked as "how many more?". */
function isBond(fact: Sum): boolean {
  return fact.operation === 'add' && fact.left > fact.right && [5, 10].includes(resultOf(fact));
}

function pictureStrength(recall: number): number {
  if (recall >= FADING.to) return 0;
  return Math.min(1, 1 - ((1 - FAINTEST) * (recall - FADING.from)) / (FADING.to - FADING.from));
}

export function posed(fact: Sum, settings: MissionSettings, summary: Summary, today: number): Posed {
  const problem = problemOfFact(fact);
  if (!isYoung(settings)) return { problem, picture: 0 };
  return {
    problem: isBond(fact) ? { ...problem, missing: true } : problem,
    picture: pictureStrength(recallOf(summary, fact, today)),
  };
}
