// Plays the production build, and writes the pictures that the manifest and the README show to public/screenshots/.
import { mkdirSync } from 'node:fs';
import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import sharp from 'sharp';
import { NOW } from '../tests/browser/support/history.js';
import { fly, useMissionPlayer } from '../tests/browser/support/mission.js';
import { catchNumber, startGame, tapRightAnswer } from '../tests/browser/support/players.js';
import { openVoyageOf } from '../tests/browser/support/voyage.js';
import { launchOptions } from './chromium';
import { serveSite } from './serve';

const FOLDER = 'public/screenshots';
/** A nine-year-old, three weeks into the voyage. */
const CHILD = { age: 9, days: 15, wrongEvery: 9 };
const PILOT = { name: 'Ana', avatar: 5, ship: 2 };

const site = await serveSite();
const browser = await chromium.launch(launchOptions());

interface Camera {
  readonly page: Page;
  readonly save: (name: string, settleMs: number) => Promise<void>;
}

async function openCamera(form: string, width: number, device: BrowserContextOptions): Promise<Camera> {
  const page = await browser.newPage({
    ...device,
    baseURL: site.url,
    serviceWorkers: 'block',
    locale: 'en-GB',
  });
  await page.clock.setFixedTime(NOW);

  async function save(name: string, settleMs: number): Promise<void> {
    await page.waitForTimeout(settleMs);
    await sharp(await page.screenshot({ animations: 'disabled' }))
      .resize(width)
      .webp({ quality: 88 })
      .toFile(`${FOLDER}/${name}-${form}.webp`);
  }

  return { page, save };
}

async function photograph({ page, save }: Camera): Promise<void> {
  await openVoyageOf(page, '/home', CHILD, PILOT);
  await page.getByTestId('next-planet').waitFor();
  await save('home', 1000);
  await page.goto('./#/progress?op=mul');
  await page.getByTestId('fact').first().waitFor();
  await save('progress', 1000);
  await page.goto('./#/voyage');
  await page.getByTestId('planet').first().waitFor();
  await save('voyage', 2000);

  await startGame(page, 'invaders?op=mul&difficulty=hard&seed=8');
  for (let count = 0; count < 3; count++) await tapRightAnswer(page);
  await save('invaders', 200);

  await startGame(page, 'defender?level=3&seed=2');
  for (let count = 0; count < 5; count++) await catchNumber(page);
  await save('defender', 1300);
  await page.close();
}

/** Only the README shows a mission: the assault's first flagship, the guardian, and the debrief. */
async function photographMission({ page, save }: Camera): Promise<void> {
  await useMissionPlayer(page);
  await openVoyageOf(page, '/mission', CHILD, PILOT);
  await page.getByTestId('start').waitFor();
  for (const [stage, questions] of [
    ['assault', 6],
    ['guardian', 2],
  ] as const) {
    await fly(page, { until: stage });
    await fly(page, { questions });
    await page.evaluate('advance(1.2).then(() => respond(look(), true)).then(() => advance(0.15, 20))');
    await save(stage, 200);
  }
  await fly(page);
  while ((await page.getByRole('dialog').count()) > 0) await page.keyboard.press('Escape');
  await save('debrief', 3000);
  await page.close();
}

mkdirSync(FOLDER, { recursive: true });
const CHROMEBOOK = { viewport: { width: 1366, height: 768 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 1.5, hasTouch: true };
await photograph(await openCamera('wide', 1024, CHROMEBOOK));
await photographMission(await openCamera('wide', 1024, CHROMEBOOK));
await photograph(await openCamera('narrow', 585, PHONE));
await browser.close();
await site.stop();
