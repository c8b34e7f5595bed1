// Lives a child's year, and notes everything that the targets are about.
import { expressionText } from '../../src/arithmetic/problem';
import { range } from '../../src/core/numbers';
import { seededRandom } from '../../src/core/random';
import { FAMILIES, familiesOf, type Family } from '../../src/learning/families';
import { MODELS, type Model } from './learning';
import { createChild, createGuesser, type GUESSING, type Profile } from './students/child';
import type { Cohort } from './students/cohorts';
import { recallNextWeek } from './truth';
import { flyMission, lifeOf, timeOf, weeksOf, type FlownMission, type Life, type Turn } from './year';

/** A child is doing well in a mission with this share right. */
const DOING_WELL = 0.85;
/** A check is bad with this score or less, out of 25. */
const BAD_SCORE = 12;

export interface Subject extends Profile {
  readonly model: Model;
  readonly seed: number;
}

export interface Score {
  readonly asked: number;
  readonly right: number;
}

export interface MissionFigures extends Score {
  readonly week: number;
  readonly turns: readonly Turn[];
  /** The sums that no earlier mission held. A fresh sample of a family that is already secure is not one. */
  readonly fresh: number;
  /** The missions running, up to this one, that went well and held nothing new though something was left. */
  readonly stalled: number;
  /** The steps that were about the family of its guardian. */
  readonly onDestination: number;
}

/** One family at the end of one week. */
export interface Verdict {
  readonly week: number;
  readonly family: Family;
  readonly isClaimed: boolean;
  /** This is the first week in which it is claimed, so a certificate is earned. */
  readonly isFirstClaim: boolean;
  readonly recall: number;
}

export interface YearFigures {
  readonly subject: Subject;
  readonly missions: readonly MissionFigures[];
  /** Each bad check's score, with the missions on either side of it. */
  readonly badChecks: readonly { score: number; before: MissionFigures; after: MissionFigures }[];
  readonly checkScores: readonly number[];
  readonly verdicts: readonly Verdict[];
}

export function scoreOf(turns: readonly Turn[]): Score {
  const asked = turns.filter(({ step }) => step.how !== 'shown');
  return { asked: asked.length, right: asked.filter(({ reply }) => reply.correct).length };
}

function stepsOnDestination(turns: readonly Turn[]): number {
  const isOf = (family: Family) => (turn: Turn) => familiesOf(turn.step).includes(family);
  const guardian = turns.filter(({ step }) => step.part === turns.at(-1)?.step.part);
  const destination = FAMILIES.find((family) => guardian.every(isOf(family)));
  return destination ? turns.filter(isOf(destination)).length : 0;
}

/** Follows which sums a child's missions have held. */
function createMissionWatcher(): (mission: FlownMission, week: number) => MissionFigures {
  const met = new Set<string>();
  let stalled = 0;
  return ({ turns, secure }, week) => {
    const isLeft = FAMILIES.some(
      ({ id, members }) => !secure.includes(id) && members.some((member) => !met.has(expressionText(member))),
    );
    let fresh = 0;
    for (const { step } of turns) {
      if (met.has(expressionText(step))) continue;
      met.add(expressionText(step));
      fresh += Number(familiesOf(step).some(({ id, isSampled }) => !isSampled || !secure.includes(id)));
    }
    const score = scoreOf(turns);
    stalled = isLeft && fresh === 0 && score.right >= DOING_WELL * score.asked ? stalled + 1 : 0;
    return { ...score, week, turns, fresh, stalled, onDestination: stepsOnDestination(turns) };
  };
}

export function liveYear(subject: Subject, cohort: Cohort, weeks: number): YearFigures {
  const seed = cohort.firstSeed + subject.seed;
  const child = createChild(MODELS[subject.model], subject, cohort, seededRandom(seed, 1));
  const life = lifeOf(child, subject.age, seed);
  const missions: MissionFigures[] = [];
  const checks: { score: number; missionsBefore: number }[] = [];
  const verdicts: Verdict[] = [];
  const watch = createMissionWatcher();
  const earned = new Set<string>();
  let week = 0;

  for (const { sittings, now } of weeksOf(life, weeks)) {
    week++;
    for (const sitting of sittings) {
      if (sitting.kind === 'mission') missions.push(watch(sitting, week));
      if (sitting.kind === 'check') checks.push({ score: sitting.score, missionsBefore: missions.length });
    }
    const secure = new Set(life.learner.secure());
    for (const family of FAMILIES) {
      const isClaimed = secure.has(family.id);
      const isFirstClaim = isClaimed && !earned.has(family.id);
      verdicts.push({ week, family, isClaimed, isFirstClaim, recall: recallNextWeek(child, family, now) });
      if (isClaimed) earned.add(family.id);
    }
  }
  const badChecks = checks.flatMap(({ score, missionsBefore }) => {
    const [before, after] = [missions[missionsBefore - 1], missions[missionsBefore]];
    return score <= BAD_SCORE && before && after ? { score, before, after } : [];
  });
  return { subject, missions, badChecks, checkScores: checks.map(({ score }) => score), verdicts };
}

export const TABLES = range(1, 12).map((table) => `mul-${table}`);
/** The age of an expert whose age the app is not told. */
const UNTOLD_AGE = 10;
const MISSION_HOUR = 10;

/**
 * A child who knows everything flies a mission every school day, until all twelve tables are secure at once.
 * `missions` is `Infinity` if that takes more than `most`. `secureAtGoal` is what was secure by mission `goal`.
 */
export function proveTables(
  { model, age, seed }: Pick<Subject, 'model' | 'seed'> & Pick<Life, 'age'>,
  cohort: Cohort,
  { goal, most }: { goal: number; most: number },
): { missions: number; secureAtGoal: string[] } {
  const profile: Profile = { ability: 'expert', age: age ?? UNTOLD_AGE };
  const child = createChild(MODELS[model], profile, cohort, seededRandom(cohort.firstSeed + seed, 1));
  const life = lifeOf(child, age, cohort.firstSeed + seed);
  let secureAtGoal: string[] = [];
  for (let index = 0; index < most; index++) {
    flyMission(life, timeOf(life, 7 * Math.floor(index / 5) + (index % 5), MISSION_HOUR));
    const secure = life.learner.secure();
    if (index < goal) secureAtGoal = secure;
    if (TABLES.every((id) => secure.includes(id))) return { missions: index + 1, secureAtGoal };
  }
  return { missions: Infinity, secureAtGoal };
}

/** The families that were called secure of a guesser at the end of any day. */
export function claimsOfGuesser(
  way: keyof typeof GUESSING,
  age: number,
  seed: number,
  weeks: number,
): string[] {
  const guesser = createGuesser(way, seededRandom(seed, 1));
  const claimed = new Set<string>();
  const note = (): void => life.learner.secure().forEach((id) => claimed.add(id));
  // A lesson opens each school day, which is the moment to look at what the day before left.
  const life: Life = lifeOf({ ...guesser, attendLesson: note }, age, seed);
  const year = weeksOf(life, weeks);
  while (!year.next().done) note();
  return [...claimed];
}
