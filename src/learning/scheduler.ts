import type { Operation } from '../arithmetic/modes';
import { expressionText, type Problem } from '../arithmetic/problem';
import { pickWeighted, type Random } from '../core/random';
import { isDue, isOwed, survey, type Outlook } from './estimate';
import { isKnown, masteryOf, type Mastery, type MasteryMap } from './mastery';
import { T } from './tune';

export interface Situation {
  readonly mastery: MasteryMap;
  readonly today: number;
  /** There is room for a miss without falling below the success rate that is aimed at. */
  readonly canStretch: boolean;
  readonly missCostsLife: boolean;
}

interface Candidate {
  readonly problem: Problem;
  readonly chance: number;
  /** How much asking it now would teach, as a weight. */
  readonly worth: number;
}

const NEVER = 1e-9;

/** Missed twice running today. Where a miss costs a life, it waits for a mission, or for tomorrow. */
function isOutOfReach({ recent }: Mastery, today: number): boolean {
  return recent.length >= 2 && recent.slice(-2).every(([day, correct]) => day === today && !correct);
}

function worthOfFact(outlook: Outlook, { today, missCostsLife }: Situation): number {
  const { mastery, recall } = outlook;
  if (!mastery) return T.newWorth * (1.05 - recall) ** 2 * 40;
  if (missCostsLife && isOutOfReach(mastery, today)) return NEVER;
  if (isOwed(outlook, today)) return 2000;
  if (isDue(outlook)) return 200;
  const fading = 1 - 2 ** (-7 / mastery.memory.halfLife);
  return (
    (mastery.memory.day === today ? 5 / mastery.memory.recalls : 30) * fading ** 2 +
    (isKnown(mastery) ? 0.01 : 0.1)
  );
}

/** Each large sum is a fresh one, however well its skill is known. */
function skillCandidate(problem: Problem, mastery: Mastery | undefined): Candidate {
  const tries = mastery?.recent ?? [];
  const chance = (tries.filter(([, correct]) => correct).length + 1.5) / (tries.length + 2);
  return { problem, chance, worth: mastery && !isKnown(mastery) ? 12 : 4 };
}

/** For free play: the problems that teach most, and only likely ones while there have been too many misses. */
export function chooseProblem(problems: readonly Problem[], situation: Situation, random: Random): Problem {
  const { mastery, today, canStretch } = situation;
  const surveys: Partial<Record<Operation, Map<string, Outlook>>> = {};
  const candidates = problems.map((problem): Candidate => {
    const { operation } = problem;
    surveys[operation] ??= new Map(
      survey(mastery, operation, today).outlooks.map((each) => [each.topic, each]),
    );
    const outlook = surveys[operation].get(expressionText(problem));
    if (!outlook) return skillCandidate(problem, masteryOf(mastery, problem));
    const chance = isOwed(outlook, today) ? 1 : outlook.recall;
    return { problem, chance, worth: worthOfFact(outlook, situation) };
  });
  // Where nothing is sure yet, the likeliest problems stand in.
  const likeliest = Math.max(...candidates.map(({ chance, worth }) => (worth > NEVER ? chance : 0)));
  const bar = canStretch ? 0 : Math.min(T.lifeSure, likeliest - 0.02);
  return pickWeighted(
    candidates.filter(({ chance }) => chance >= bar),
    ({ worth }) => worth,
    random,
  ).problem;
}
