// Measures the production build. `npm run bench -- frames memory` runs only those parts.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { launchOptions } from '../chromium';
import { serveSite } from '../serve';
import { benchChoosing } from './choosing';
import { benchData } from './data';
import { benchDownloads } from './downloads';
import { benchFrames } from './frames';
import { benchMemory } from './memory';
import { benchMigration } from './migration';
import { benchResponse } from './response';
import { CPU_SLOWDOWN, type Bench } from './support';

type Part = (bench: Bench) => Promise<void>;

const PARTS = new Map<string, Part>([
  ['frames', benchFrames],
  ['response', benchResponse],
  ['choosing', benchChoosing],
  ['downloads', benchDownloads],
  ['memory', benchMemory],
  ['data', benchData],
  ['migration', benchMigration],
]);
const USAGE = `Usage: npm run bench -- [${[...PARTS.keys()].join('] [')}] [--runs 3] [--students 300]`;

function partCalled(name: string): Part {
  const part = PARTS.get(name);
  if (!part) throw new Error(`There is no part called "${name}".`);
  return part;
}

function countIn(flag: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${flag} takes a whole number from 1 up, not "${text}".`);
  return Number(text);
}

function readOptions(): { parts: Part[]; runs: number; students: number } {
  try {
    const { positionals, values } = parseArgs({
      allowPositionals: true,
      options: { runs: { type: 'string', default: '3' }, students: { type: 'string', default: '300' } },
    });
    return {
      parts: positionals.length > 0 ? positionals.map(partCalled) : [...PARTS.values()],
      runs: countIn('runs', values.runs),
      students: countIn('students', values.students),
    };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(1);
  }
}

const { parts, runs, students } = readOptions();
const site = await serveSite();
const browser = await chromium.launch(launchOptions());
console.log(
  `Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0]?.model}, slowed ${CPU_SLOWDOWN} ×, medians of at least ${runs} runs\n`,
);
console.log('| What | Measured | Target |\n| --- | --- | --- |');
for (const part of parts) await part({ browser, siteUrl: site.url, runs, students });
await browser.close();
await site.stop();
