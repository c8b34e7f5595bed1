// Finds Chrome or Chromium for the tests and scripts, and installs one where it can.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram } from './programs';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const installed = (): string | undefined =>
  findProgram(COMMANDS, [...USUAL_PLACES, chromium.executablePath()]);

const run = (command: string) => spawnSync(command, { shell: true, stdio: 'inherit' });

function install(): string | undefined {
  console.log('No Chrome or Chromium found. Installing one…');
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
  }
  if (!installed()) run('npx playwright install chromium --no-shell');
  return installed();
}

function findChromium(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROME_PATH is "${chosen}", but there is no such file.`);
  const path = chosen || installed() || install();
  if (path) return path;
  throw new Error(
    'Install Google Chrome or Chromium, and put it on PATH or set CHROME_PATH to its executable.',
  );
}

export const launchOptions = (): { executablePath: string; args: string[] } => ({
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic'],
});
