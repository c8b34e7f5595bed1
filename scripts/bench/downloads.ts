import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { addStudent } from '../../tests/browser/support/app.js';
import {
  advance,
  pressStart,
  shootAt,
  useManualTime,
  wrongAnswer,
} from '../../tests/browser/support/manual-time.js';
import { openPage, row, type Bench } from './support';

type Site = Pick<Bench, 'browser' | 'siteUrl'>;

/** In bytes, gzipped. */
export interface Download {
  readonly what: string;
  readonly size: number;
  readonly budget: number;
}

const BUDGETS = { firstScreen: 35_000, round: 100_000, cached: 600_000, embed: 400_000 };
const FONTS_AND_ICONS = /\.woff2$|^icons\//;
const MOST_MISSES = 20;

function sizeOf(files: readonly string[]): number {
  if (files.length === 0) throw new Error('No files were found to measure');
  return [...new Set(files)]
    .filter((file) => !FONTS_AND_ICONS.test(file))
    .reduce((total, file) => total + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0);
}

/** All that a browser with an empty cache fetches, up to the end of `visit`. */
async function downloadedIn(site: Site, visit: (page: Page) => Promise<void>): Promise<number> {
  const page = await openPage(site);
  const files: string[] = [];
  page.on('request', (request) =>
    files.push(request.url().slice(site.siteUrl.length).replace(/#.*/, '') || 'index.html'),
  );
  // So that a round takes moments.
  await useManualTime(page);
  await page.goto('./');
  await page.getByTestId('add-student').waitFor();
  await visit(page);
  await page.close();
  return sizeOf(files);
}

/** The way that a new child takes: the picker, home, the instructions, a pause, a miss with its help, the result. */
async function playRound(page: Page, game: string, miss: (page: Page) => Promise<void>): Promise<void> {
  await addStudent(page, 'Ana');
  await page.locator(`a[href="#/play/${game}"]`).click();
  await pressStart(page);
  await page.keyboard.press('p');
  await page.getByTestId('paused').waitFor();
  await page.keyboard.press('p');
  for (let misses = 0; misses < MOST_MISSES; misses++) {
    await advance(page, 4);
    await miss(page);
    await advance(page, 3);
    await page.getByTestId('help').or(page.getByTestId('result')).first().waitFor();
    if (await page.getByTestId('result').count()) return;
    await page.keyboard.press('Enter');
  }
  throw new Error(`A round of ${game} did not end`);
}

async function shootWrongly(page: Page): Promise<void> {
  await shootAt(page, await wrongAnswer(page));
}

function catchWrongly(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const all = (testId: string) => [...document.querySelectorAll<HTMLElement>(`[data-testid=${testId}]`)];
    const lives = () => all('lives')[0]?.dataset.value;
    for (const before = lives(); lives() === before; await window.advance(0.5)) {
      const number = Number(all('incoming')[0]?.dataset.value);
      all('side')
        .find((side) => number % Number(side.dataset.value) !== 0)
        ?.click();
    }
  });
}

function cachedFiles(): string[] {
  return [...readFileSync('dist/sw.js', 'utf8').matchAll(/"url":"([^"]+)"/g)].flatMap(
    ([, file]) => file ?? [],
  );
}

export async function measureDownloads(site: Site): Promise<Download[]> {
  return [
    {
      what: 'To the first screen',
      size: await downloadedIn(site, (page) => page.waitForLoadState('networkidle')),
      budget: BUDGETS.firstScreen,
    },
    {
      what: 'A whole round of Math Invaders',
      size: await downloadedIn(site, (page) => playRound(page, 'invaders', shootWrongly)),
      budget: BUDGETS.round,
    },
    {
      what: 'A whole round of Multiplication Defender',
      size: await downloadedIn(site, (page) => playRound(page, 'defender', catchWrongly)),
      budget: BUDGETS.round,
    },
    {
      what: 'Everything that the service worker caches',
      size: sizeOf(cachedFiles()),
      budget: BUDGETS.cached,
    },
    ...readdirSync('dist/embed').map((name) => ({
      what: `embed/${name}`,
      size: sizeOf([`embed/${name}`]),
      budget: BUDGETS.embed,
    })),
  ];
}

export async function benchDownloads(bench: Bench): Promise<void> {
  for (const { what, size, budget } of await measureDownloads(bench))
    row(what, `${(size / 1000).toFixed(1)} KB`, `≤ ${budget / 1000} KB`, size <= budget);
}
