import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.ts';

/** Devices, faults and layouts, which would take `npm test` past twelve minutes. `.ci/run` runs them too. */
const THOROUGH = [
  ...[
    'accessibility',
    'canvas',
    'display',
    'flashes',
    'habits',
    'input',
    'kill',
    'languages',
    'layout',
    'offline',
  ],
  ...[
    'play-clear',
    'practice',
    'round-life',
    'school-screens',
    'school-week',
    'second-press',
    'storage-faults',
    'updates',
    'voyage-mission',
  ],
].map((name) => `${name}.spec.js`);

export default defineConfig({
  outputDir: '../../test-results',
  projects: [
    { name: 'main', testIgnore: THOROUGH },
    { name: 'thorough', testMatch: THOROUGH },
  ],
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
