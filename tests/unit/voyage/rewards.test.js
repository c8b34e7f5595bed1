import { beforeAll, describe, expect, it } from 'vitest';
import { sum } from '../../../src/core/numbers';
import { chartOf } from '../../../src/voyage/chart';
import { newsOf } from '../../../src/voyage/news';
import { voyageOf } from './child';

const DAYS = 10;
const PATIENCE_MS = 120_000;

describe.each([5, 9])('two weeks of missions at %i', (age) => {
  let careful, struggling;
  beforeAll(() => {
    [careful, struggling] = [20, 3].map((wrongEvery) => voyageOf({ age, days: DAYS, wrongEvery }));
  }, PATIENCE_MS);

  it('grow the crew of a child who gets a third wrong, every day', () => {
    expect(struggling.history.filter(({ levels }) => levels < 1)).toEqual([]);
    expect(struggling.history.map(({ hatched }) => hatched)).toEqual([0, ...Array(DAYS - 1).fill(1)]);
  });

  it('give a careful child a wider choice, more parts, more growth and more planets', () => {
    const [more, less] = [careful, struggling].map(({ history, student, summary, log }) => ({
      choices: sum(history.map(({ choices }) => choices)),
      parts: log.parts.length,
      level: sum(history.map(({ levels }) => levels)),
      planets: chartOf(summary, student, log).filter(({ stage }) => stage === 'won').length,
    }));
    expect(more.choices).toBeGreaterThanOrEqual(1.8 * less.choices);
    expect(more.parts).toBeGreaterThanOrEqual(2 * less.parts);
    expect(more.level).toBeGreaterThan(less.level);
    expect(more.planets).toBeGreaterThan(less.planets);
  });

  it('tell of each planet once, on the day that it is won', () => {
    const { history, student, summary, log } = careful;
    const told = history.flatMap(({ before, after }) =>
      newsOf(chartOf(before, student, log), chartOf(after, student, log), '').wonOnTheWay.map(
        ({ planet }) => planet.id,
      ),
    );
    const won = chartOf(summary, student, log).filter(({ stage }) => stage === 'won');
    expect(told.sort()).toEqual(won.map(({ planet }) => planet.id).sort());
  });
});
