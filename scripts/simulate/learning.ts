import { seededRandom, type Random } from '../../src/core/random';
import { FACTS } from '../../src/learning/facts';
import { masteryOf, statusOf } from '../../src/learning/mastery';
import type { Summary } from '../../src/learning/summary';
import type { Operation } from '../../src/arithmetic/modes';
import { fluentLimitMs } from '../../src/learning/totals';
import { BETWEEN_STEPS_MS, DAY_MS, schoolDay, type Practice, type Respond } from './practices';
import { halfLifeMemory } from './students/half-life';
import { createStudent, type Kind } from './students/student';
import { traceMemory } from './students/traces';

export const MODELS = { 'half-life': halfLifeMemory, traces: traceMemory };
export type Model = keyof typeof MODELS;

const GOAL = 0.9;
const WEEK = 7;
const MOST_DAYS = 250;
const LOOKING_MS = 5000;
const TIME_LIMIT = 3;

/** The shares of an operation's facts that are known or better, and fluent. */
export function sharesOf(
  { mastery, totals }: Summary,
  operation: Operation,
): { known: number; fluent: number } {
  const limitMs = fluentLimitMs(totals, TIME_LIMIT);
  const statuses = FACTS[operation].map((fact) => statusOf(masteryOf(mastery, fact), limitMs));
  const shareOf = (...wanted: string[]): number =>
    statuses.filter((status) => wanted.includes(status)).length / statuses.length;
  return { known: shareOf('known', 'fluent'), fluent: shareOf('fluent') };
}

/**
 * Practises every school day: for `days`, or else until 90% of the products would be recalled a week later.
 * A student who never gets there has `Infinity` for their steps.
 */
export function practise(
  model: Model,
  kind: Kind,
  begin: (random: Random) => Practice,
  seed: number,
  days?: number,
): Record<'days' | 'steps' | 'questions' | 'right' | 'known' | 'fluent', number> {
  const student = createStudent(MODELS[model], kind, seededRandom(seed, 1));
  const practice = begin(seededRandom(seed, 2));
  const tally = { days: 0, steps: 0, questions: 0, right: 0 };
  let at = 0;

  const respond: Respond = (step) => {
    tally.steps++;
    if (step.how === 'shown') {
      student.see(step, at / DAY_MS);
      at += LOOKING_MS;
      return { correct: true, thinkMs: LOOKING_MS, typingMs: 0 };
    }
    const reply = student.answer(step, step.among ?? 0, at / DAY_MS);
    at += reply.thinkMs + BETWEEN_STEPS_MS;
    tally.questions++;
    tally.right += Number(reply.correct);
    return reply;
  };

  let isDone = false;
  while (!isDone && tally.days < MOST_DAYS) {
    at = schoolDay(tally.days++);
    practice.playDay(at, respond);
    isDone = days === undefined ? student.retained(at / DAY_MS + WEEK) >= GOAL : tally.days === days;
  }
  return { ...tally, steps: isDone ? tally.steps : Infinity, ...sharesOf(practice.summary(), 'mul') };
}
