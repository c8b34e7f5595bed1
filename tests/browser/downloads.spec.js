import { measureDownloads } from '../../scripts/bench/downloads.ts';
import { expect, test } from './support/fixtures.js';

test('the downloads keep to their budgets', async ({ browser, site }) => {
  for (const { what, size, budget } of await measureDownloads({ browser, siteUrl: site.url }))
    expect.soft(size, what).toBeLessThanOrEqual(budget);
});
