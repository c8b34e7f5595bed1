import { beforeAll, describe, expect, it } from 'vitest';
import { worldIn } from '../../../src/voyage/chart';
import { holds } from '../../../src/voyage/planets';
import { newsOf, voyageOf } from './child';
import { problemsAMinute } from './pace';

const PATIENCE_MS = 180_000;

describe.each([
  ['beginner', 'half-life'],
  ['partial knower', 'traces'],
])('the first 60 school days of a %s', (kind, model) => {
  let days;
  beforeAll(() => void (days = voyageOf(kind, 1, { model })), PATIENCE_MS);

  it('bring something new at least every third day', () => {
    const marks = newsOf(days).map((news) => (news.length > 0 ? '!' : '.'));
    expect(marks.join('')).not.toContain('...');
  });

  it('bring a new prize each day', () => {
    expect(new Set(days.map(({ prize }) => prize.id)).size).toBe(60);
  });

  it('fly to planets that the missions work on', () => {
    const worked = days.filter(({ trip, chart, steps }) =>
      steps.some((step) => holds(worldIn(chart, trip.planet).planet, step)),
    );
    expect(worked.length).toBeGreaterThanOrEqual(57);
  });

  // A beginner is shown the most facts, and so is asked the fewest a minute.
  if (kind !== 'beginner') return;
  it('ask at least six problems a minute', { timeout: PATIENCE_MS }, async () => {
    const rates = await Promise.all(days.map(problemsAMinute));
    expect(Math.min(...rates)).toBeGreaterThanOrEqual(6);
  });
});
