import { expect, test } from 'vitest';
import { resultOf } from '../../../src/arithmetic/problem.ts';
import { startDrill } from '../../../src/learning/drill.ts';
import { foldAnswer, foldShown } from '../../../src/learning/fold.ts';
import { advance } from '../../../src/learning/mission.ts';
import { emptySummary } from '../../../src/learning/summary.ts';
import { DEFAULT_PROFILE } from '../../../src/record/student.ts';

/** The steps of a quarter of an hour's drills, one after another, for a child who misses one in eight. */
function stepsFor(settings) {
  const summary = emptySummary();
  const steps = [];
  const moment = () => ({ at: 1e12 + 3000 * steps.length, today: 11_574 });
  while (steps.length < 300) {
    let drill = startDrill(summary, { ...DEFAULT_PROFILE, ...settings }, moment(), steps.length);
    expect(drill.step).not.toBeNull();
    while (drill.step) {
      const order = steps.push(drill.step);
      const correct = drill.step.how === 'shown' || order % 8 > 0;
      const entry = { ...drill.step, ...moment(), order, correct, given: null, thinkMs: 2000, typingMs: 300 };
      (entry.how === 'shown' ? foldShown : foldAnswer)(summary, entry, { utcOffset: 0 });
      drill = advance(drill, correct, summary, moment());
    }
  }
  return steps.filter(({ how }) => how !== 'shown');
}

test('a six-year-old chooses among three, and starts on small sums', () => {
  const steps = stepsFor({ schoolYear: 1 });
  expect(new Set(steps.map(({ how, among }) => `${how} ${among}`))).toEqual(new Set(['chosen 3']));
  for (const step of steps.slice(0, 20))
    expect([step.operation, resultOf(step) <= 10]).toEqual(['add', true]);
});

test('an older child types, and only the operations that the teacher allows', () => {
  const steps = stepsFor({ schoolYear: 4, operations: ['mul'] });
  expect(new Set(steps.map(({ how, operation }) => `${how} ${operation}`))).toEqual(new Set(['typed mul']));
});
