import { measureFiles, measureVisits } from '../../scripts/bench/downloads.ts';
import { expect, test } from './support/fixtures.js';

test('the downloads keep to their budgets, in English', async ({ browser, site }) => {
  const visits = await measureVisits({ browser, siteUrl: site.url, locale: 'en' });
  for (const { what, size, budget } of [...visits, ...measureFiles()])
    expect.soft(size, what).toBeLessThanOrEqual(budget);
});
