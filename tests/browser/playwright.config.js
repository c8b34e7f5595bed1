import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.ts';

export default defineConfig({
  outputDir: '../../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    actionTimeout: 20_000,
    // Tests of offline use and updates allow them; the rest would only spend time filling the cache.
    serviceWorkers: 'block',
  },
});
