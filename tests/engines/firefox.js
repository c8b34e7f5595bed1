// A stock Firefox, driven over WebDriver BiDi.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { findProgram } from '../../scripts/programs.ts';
import { testEngine } from './scenario.js';
import { PATIENCE_MS } from './support.js';

const USUAL_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

function findFirefox() {
  const path = process.env.FIREFOX_PATH || findProgram(['firefox-esr', 'firefox'], USUAL_PLACES);
  if (path) return path;
  throw new Error(
    'Install Firefox (on Debian, firefox-esr), and put it on PATH or set FIREFOX_PATH to its executable.',
  );
}

testEngine('Firefox', async () => {
  const executablePath = findFirefox();
  const userDataDir = mkdtempSync(join(tmpdir(), 'fact-fleet-firefox-'));
  let browser, page;
  async function start() {
    const defaultViewport = { width: 1366, height: 768 };
    browser = await launch({
      browser: 'firefox',
      executablePath,
      userDataDir,
      defaultViewport,
      timeout: PATIENCE_MS,
    });
    page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
  }
  await start();

  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    run: (task, ...args) => page.evaluate(task, ...args),
    click: (selector) => page.locator(selector).click(),
    type: (text) => page.keyboard.type(text),
    leave: () => browser.close().then(start),
    async close() {
      await browser.close();
      rmSync(userDataDir, { recursive: true, maxRetries: 5 });
    },
  };
});
