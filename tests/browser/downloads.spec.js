import { measureFiles, measureVisits } from '../../scripts/bench/downloads.ts';
import { expect, test } from './support/fixtures.js';

/** A whole round misses its budget, which the benchmark reports. This keeps it from growing unnoticed. */
const ROUND_CEILING = 127_000;

test('the first screen, the cache and the embeds keep to their budgets, and a round to its ceiling', async ({
  browser,
  site,
}) => {
  const [firstScreen, ...rounds] = await measureVisits({ browser, siteUrl: site.url, locale: 'en' });
  for (const { what, size, budget } of [firstScreen, ...measureFiles()])
    expect.soft(size, what).toBeLessThanOrEqual(budget);
  for (const { what, size } of rounds) expect.soft(size, what).toBeLessThanOrEqual(ROUND_CEILING);
});
