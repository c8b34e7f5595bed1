import { expressionText } from '../../../src/arithmetic/problem';
import { seededRandom } from '../../../src/core/random';
import { masteryOf, statusOf } from '../../../src/learning/mastery';
import { emptySummary, fluentLimitMs, withRound } from '../../../src/learning/summary';
import { createTutor } from '../../../src/learning/tutor';
import { sumOf } from '../arithmetic/rules';

export const DAY_MS = 86_400_000;
export const FIRST_DAY = 20_000;

export const texts = (sums) => sums.map(expressionText);

export function roundOf(fields) {
  return {
    id: 'ROUND00000',
    studentId: 'STUDENT000',
    revision: 1,
    activity: 'typing',
    mode: 'custom',
    startedAt: FIRST_DAY * DAY_MS,
    utcOffset: 0,
    activeMs: 0,
    score: 0,
    reached: 0,
    stars: {},
    outcome: null,
    answers: [],
    ...fields,
  };
}

/** A student whose answers go through the real summary. Sums may be given as text, such as `7 × 8`. */
export function createPupil() {
  const asSum = (sum) => (typeof sum === 'string' ? sumOf(sum) : sum);
  const pupil = {
    summary: emptySummary(),
    today: FIRST_DAY,
    answer(sum, fields) {
      const at = pupil.today * DAY_MS;
      const answer = { ...asSum(sum), given: 0, correct: true, thinkMs: 2000, at, ...fields };
      pupil.summary = withRound(pupil.summary, roundOf({ startedAt: at, answers: [answer] })).summary;
      return pupil;
    },
    type: (sum, fields) => pupil.answer(sum, { how: 'typed', typingMs: 0, ...fields }),
    choose: (sum, fields) => pupil.answer(sum, { how: 'chosen', among: 5, ...fields }),
    miss: (sum) => pupil.type(sum, { correct: false }),
    wait(days) {
      pupil.today += days;
      return pupil;
    },
    mastery: (sum) => masteryOf(pupil.summary.mastery, asSum(sum)),
    status: (sum, timeLimit = 3) =>
      statusOf(pupil.mastery(sum), fluentLimitMs(pupil.summary.totals, timeLimit)),

    /** Plays an adaptive round, and gives its problems. */
    play(pool, length, isRight, { seed = 1, ...adaptation } = {}) {
      const tutor = createTutor(
        [{ pool, mastery: () => pupil.summary.mastery }],
        { today: pupil.today, missCostsLife: false, ...adaptation },
        seededRandom(seed),
      );
      return Array.from({ length }, (_, index) => {
        const problem = tutor.next(0);
        const correct = isRight(problem, index);
        pupil.type(problem, { correct });
        tutor.observe(0, correct);
        return problem;
      });
    },
  };
  return pupil;
}

/** A child who knows some facts, and learns any other by missing it once. */
export function learningAsItGoes(knows) {
  const learnt = new Set();
  return (problem) => {
    const isRight = knows(problem) || learnt.has(expressionText(problem));
    learnt.add(expressionText(problem));
    return isRight;
  };
}
