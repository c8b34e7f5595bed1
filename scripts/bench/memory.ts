import { chromium, type CDPSession, type Page } from '@playwright/test';
import {
  advance,
  answerProblems,
  catchNumbers,
  pressStart,
  useManualTime,
} from '../../tests/browser/support/manual-time.js';
import { launchOptions } from '../chromium';
import { medians, metric, openAsStudent, repeat, row, throttle, type Bench } from './support';

const RESTARTS = 50;
const ROUND_SECONDS = 36;
const FINALE_SECONDS = 20;
const DRAIN_MS = 5000;

interface Game {
  readonly address: string;
  readonly playOn: (page: Page) => Promise<void>;
}

const GAMES: Record<string, Game> = {
  'Math Invaders': {
    address: 'invaders?op=mul&difficulty=hard',
    playOn: async (page) => void (await answerProblems(page, 4)),
  },
  'Multiplication Defender': {
    address: 'defender',
    playOn: async (page) => void (await catchNumbers(page, 4)),
  },
};

/** It holds no element, since the driver would keep that, and its round, alive. */
async function startAgain(page: Page): Promise<void> {
  const hasEnded = await page.evaluate(() => {
    document.querySelector('canvas')?.setAttribute('data-old', '');
    const again = document.querySelector<HTMLElement>('[data-testid=result] button');
    again?.click();
    return again !== null;
  });
  if (!hasEnded) for (const key of ['r', 'Enter']) await page.keyboard.press(key);
  await page.waitForFunction(() => document.querySelector('canvas[width]:not([data-old])') !== null, null, {
    polling: 10,
  });
  await advance(page, 1);
}

/** The player answers far faster than a child, so saves can still be queued. The heap is read until it stops falling. */
async function megabytesOf(page: Page, session: CDPSession, before = Infinity): Promise<number> {
  await page.waitForTimeout(DRAIN_MS);
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const now = (await metric(session, 'JSHeapUsedSize')) / 1e6;
  return now < 0.99 * before ? megabytesOf(page, session, now) : now;
}

async function heapGrowth(bench: Bench, { address, playOn }: Game): Promise<{ first: number; last: number }> {
  const page = await openAsStudent(bench, useManualTime);
  const session = await throttle(page, 1);
  const gameSeconds = () => page.evaluate(() => performance.now() / 1000);
  await page.goto(`./#/play/${address}`);
  await pressStart(page);
  while (!(await page.getByTestId('result').count())) await playOn(page);
  await advance(page, FINALE_SECONDS);
  await startAgain(page);
  const first = await megabytesOf(page, session);
  for (let round = 0; round < RESTARTS; round++) {
    const end = (await gameSeconds()) + ROUND_SECONDS;
    while ((await gameSeconds()) < end && !(await page.getByTestId('result').count())) await playOn(page);
    await startAgain(page);
  }
  const last = await megabytesOf(page, session);
  await page.close();
  return { first, last };
}

/** Measures what the app keeps. With its compilers on, the engine also keeps its machine code in the heap. */
export async function benchMemory(bench: Bench): Promise<void> {
  const usual = launchOptions();
  const browser = await chromium.launch({ ...usual, args: [...usual.args, '--js-flags=--jitless'] });
  for (const [name, game] of Object.entries(GAMES)) {
    const { first, last } = medians(await repeat(bench.runs, () => heapGrowth({ ...bench, browser }, game)));
    row(
      `Heap after 30 minutes and ${RESTARTS} restarts, ${name}`,
      `${first.toFixed(2)} to ${last.toFixed(2)} MB (+${Math.round(100 * (last / first - 1))}%)`,
      'within 10%',
      last <= 1.1 * first,
    );
  }
  await browser.close();
}
