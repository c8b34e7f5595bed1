import { createDesk } from './desk.js';
import { engine } from './load.js';

const ANSWERS_A_DAY = 36;
const MOST_DAYS = 200;
const GOAL = 0.9;
const WEEK = 7;
/** Success rates and statuses are read after this many school days. */
export const FIRST_DAYS = 20;

const ALL_PRODUCTS = engine.factPool(engine.FACTS.mul);

const typing = (student) => (problem, now) => ({ how: 'typed', ...student.answer(problem, 0, now) });
const choosing = (student) => (problem, now) => ({
  how: 'chosen',
  among: 5,
  ...student.answer(problem, 5, now),
});

/** The student looks for the side of the fact that the number was made from, among four. */
const catching = (student, tables) => (problem, now) => ({
  how: 'caught',
  number: problem.left * problem.right,
  sides: [...new Set([...tables, 3, 4, 5, 7])].slice(0, 4),
  turned: true,
  given: problem.left,
  ...student.answer(problem, 4, now),
});

/** One day's practice of each kind. With `uniform`, any product comes instead, answered in the same way. */
export const PRACTICES = {
  typing(desk, student, uniform) {
    desk.play({ pool: ALL_PRODUCTS, length: ANSWERS_A_DAY, respond: typing(student), uniform });
  },
  invaders(desk, student, uniform) {
    const pool = engine.modePool('mul', 'hard');
    desk.play({ pool, length: ANSWERS_A_DAY, respond: choosing(student), missCostsLife: true, uniform });
  },
  mission(desk, student, uniform) {
    const { facts, tables } = engine.planMission(desk.summary(), ['mul'], desk.today());
    const stretch = (chosen, length, respond, missCostsLife) =>
      desk.play({ pool: engine.factPool(chosen), length, respond, missCostsLife, paced: true, uniform });
    stretch(facts, 16, choosing(student), true);
    stretch(
      engine.FACTS.mul.filter(({ left }) => tables.includes(left)),
      10,
      catching(student, tables),
      false,
    );
    stretch(engine.typingFacts(desk.summary(), facts, desk.limitMs()), 10, typing(student), false);
  },
};

/** Practises every school day until 90% of the products would be recalled a week later. */
export function runLearner(kind, practice, uniform, seed) {
  const student = engine.createStudent(engine.halfLifeMemory, kind, engine.seededRandom(seed, 1));
  const desk = createDesk(engine.seededRandom(seed, 2));
  const isDone = () => student.retained(desk.today() + 0.5 + WEEK) >= GOAL;
  let atGoal = isDone() ? desk.summary().totals : undefined;
  let early;
  for (let day = 1; day <= MOST_DAYS && !(atGoal && early); day++) {
    desk.nextDay();
    PRACTICES[practice](desk, student, uniform);
    const { totals } = desk.summary();
    if (isDone()) atGoal ??= totals;
    if (day === FIRST_DAYS) {
      early = {
        success: totals.right / totals.answers,
        known: desk.shareWith(['known', 'fluent'], engine.FACTS.mul),
        fluent: desk.shareWith(['fluent'], engine.FACTS.mul),
      };
    }
  }
  const { answers = Infinity, right = 0 } = atGoal ?? {};
  return { ...early, answers, misses: answers - right };
}
