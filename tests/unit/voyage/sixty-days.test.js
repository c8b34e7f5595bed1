import { beforeAll, describe, expect, it } from 'vitest';
import { worldIn } from '../../../src/voyage/chart';
import { holds } from '../../../src/voyage/planets';
import { newsOf, voyageOf } from './child';

describe.each([
  ['beginner', 'half-life'],
  ['partial knower', 'traces'],
  ['counter', 'half-life'],
])('the first 60 school days of a %s', (kind, model) => {
  let days;
  beforeAll(() => void (days = voyageOf(kind, 1, { model })), 120_000);

  it('bring something new at least every third day', () => {
    expect(
      newsOf(days)
        .map((news) => (news.length > 0 ? '!' : '.'))
        .join(''),
    ).not.toContain('...');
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
});
