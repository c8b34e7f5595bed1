// Measures the production build. `npm run bench -- frames memory` runs only those parts.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { recordOf } from '../../src/core/lists';
import { launchOptions } from '../chromium';
import { serveSite } from '../serve';
import { benchBackup } from './backup';
import { benchChoosing } from './choosing';
import { benchData } from './data';
import { benchFirstSync } from './first-sync';
import { benchFrames } from './frames';
import { benchMemory } from './memory';
import { benchMigration } from './migration';
import { benchPace } from './mission';
import { benchResponse } from './response';
import { benchSchool } from './school-load';
import { benchServerMemory } from './server-memory';
import { benchSignIn } from './sign-in';
import { benchSound } from './sound';
import { benchStartUp } from './start-up';
import { CPU_SLOWDOWN, type Bench, type Sizes } from './support';

type Part = (bench: Bench) => Promise<void>;

const PARTS = new Map<string, Part>([
  ['frames', benchFrames],
  ['pace', benchPace],
  ['sound', benchSound],
  ['response', benchResponse],
  ['choosing', benchChoosing],
  ['start-up', benchStartUp],
  ['memory', benchMemory],
  ['data', benchData],
  ['backup', benchBackup],
  ['migration', benchMigration],
  ['school', benchSchool],
  ['first-sync', benchFirstSync],
  ['server-memory', benchServerMemory],
  ['sign-in', benchSignIn],
]);
const USUAL_SIZES: Sizes = { runs: 3, students: 300, children: 1000, answers: 3_000_000, seconds: 30 };
const FLAGS = Object.keys(USUAL_SIZES) as (keyof Sizes)[];
const CHOICES = [
  ...PARTS.keys(),
  ...FLAGS.map((flag) => `--${flag} ${USUAL_SIZES[flag]}`),
  '--release-2 folder',
];
const USAGE = `Usage: npm run bench -- [${CHOICES.join('] [')}]`;

function partCalled(name: string): Part {
  const part = PARTS.get(name);
  if (!part) throw new Error(`There is no part called "${name}".`);
  return part;
}

function countIn(flag: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${flag} takes a whole number from 1 up, not "${text}".`);
  return Number(text);
}

function readOptions(): { parts: Part[]; sizes: Sizes; release2?: string } {
  try {
    const { positionals, values } = parseArgs({
      allowPositionals: true,
      options: {
        ...recordOf(FLAGS, (flag) => ({ type: 'string' as const, default: String(USUAL_SIZES[flag]) })),
        'release-2': { type: 'string' },
      },
    });
    return {
      parts: positionals.length > 0 ? positionals.map(partCalled) : [...PARTS.values()],
      sizes: recordOf(FLAGS, (flag) => countIn(flag, values[flag])),
      release2: values['release-2'],
    };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(1);
  }
}

const { parts, sizes, release2 } = readOptions();
const site = await serveSite();
const browser = await chromium.launch(launchOptions());
console.log(
  `Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0]?.model}, slowed ${CPU_SLOWDOWN} ×, medians of at least ${sizes.runs} runs\n`,
);
console.log('| What | Measured | Target |\n| --- | --- | --- |');
for (const part of parts) await part({ browser, siteUrl: site.url, release2, ...sizes });
await browser.close();
await site.stop();
