import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../../scripts/chromium.ts';
import { serveSite } from '../../../scripts/serve.ts';
import { test as base } from './fixtures.js';

/** Makes a copy of the build into another version: as after a real change, no asset keeps its name. */
function renameAssets(folder, version) {
  const assets = readdirSync(join(folder, 'assets'));
  const renamed = (text) =>
    assets.reduce((result, name) => result.replaceAll(name, `v${version}-${name}`), text);
  const edit = (path, change) =>
    writeFileSync(join(folder, path), change(readFileSync(join(folder, path), 'utf8')));
  const hashOf = (path) =>
    createHash('sha256')
      .update(readFileSync(join(folder, path)))
      .digest('base64');

  const hashes = assets.map((name) => {
    const before = hashOf(`assets/${name}`);
    if (/\.(js|css)$/.test(name)) edit(`assets/${name}`, renamed);
    const after = hashOf(`assets/${name}`);
    renameSync(join(folder, 'assets', name), join(folder, 'assets', renamed(name)));
    return [before, after];
  });
  edit('index.html', renamed);
  edit('sw.js', (text) =>
    hashes
      .reduce((result, [before, after]) => result.replace(before, after), renamed(text))
      .replace(/"revision":"/g, `$&${version}`),
  );
}

export const versionOf = (page) =>
  page.evaluate(() => Number(/assets\/v(\d+)-/.exec(document.scripts[0].src)?.[1] ?? 1));

export const test = base.extend({
  /** A server of the test's own, on which it can publish new versions, and which it can stop. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern.
  host: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath('site');
    function publish(version) {
      rmSync(folder, { recursive: true, force: true });
      cpSync('dist', folder, { recursive: true });
      if (version > 1) renameAssets(folder, version);
    }
    publish(1);
    const site = await serveSite(folder);
    await use({ ...site, folder, publish });
    await site.stop();
  },
  baseURL: ({ host }, use) => use(host.url),

  /** Starts a browser whose profile is on disk, and lasts from one start to the next. */
  startBrowser: async ({ host }, use, testInfo) => {
    const profile = testInfo.outputPath('profile');
    mkdirSync(profile, { recursive: true });
    let context;
    await use(async ({ args = [], ...options } = {}) => {
      const launch = launchOptions();
      context = await chromium.launchPersistentContext(profile, {
        ...launch,
        args: [...launch.args, ...args],
        baseURL: host.url,
        ...options,
      });
      return context.pages()[0];
    });
    await context?.close();
  },
});
