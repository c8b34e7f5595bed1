// A mission's run in real time: how many problems a minute it asks, and the scenes whose frames are measured.
import type { Page } from '@playwright/test';
import { FACTS } from '../../src/learning/facts';
import { ENTRIES } from '../../src/voyage/log';
import { fly, useMissionEyes, useMissionPlayer } from '../../tests/browser/support/mission.js';
import { knowing, openVoyage } from '../../tests/browser/support/voyage.js';
import { medians, openPage, repeat, row, type Bench } from './support';

interface Seen {
  kind: string;
  problem?: string;
  incoming?: string;
}

declare global {
  interface Window {
    restoreTime(): void;
    look(): Seen;
    numberFor(seen: Seen): number;
    respond(seen: Seen, isRight: boolean): void;
  }
}

const ANSWER_MS = 1500;
const KEY_MS = 150;
const LEAST_A_MINUTE = 28;
const NINE = { schoolYear: 4 };
/** After these, a mission with no miss brings the next table's guardian out. */
const FIRST_TABLES = knowing(FACTS.mul.slice(0, 24));

/** A grown wing mate whose power is the star blast, and a part in each of the ship's slots. */
const DECORATED = [
  ENTRIES.egg('creature-6', 0),
  ENTRIES.mate('creature-6'),
  ENTRIES.run({
    ...{ id: 1, day: 1, number: 0, planet: 'mul-2', waves: ['classic'], mate: 'creature-6' },
    ...{ score: 1, right: 600, asked: 600, isFight: false, isFinished: true },
  }),
  ...Object.entries({ wings: 'part-0', engine: 'part-5', pods: 'part-10', nose: 'part-7' }).flatMap(
    ([slot, part]) => [ENTRIES.part(part), ENTRIES.fitted(slot, part)],
  ),
];

/**
 * Runs in the page until the debrief. It takes `answerMs` over each answer, from when that can be given until its
 * last key, and as long over each touch of a meeting.
 */
async function playInRealTime({ answerMs, keyMs }: { answerMs: number; keyMs: number }): Promise<void> {
  const pass = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  for (let seen = window.look(); seen.kind !== 'result'; seen = window.look()) {
    const keys = seen.kind === 'typed' ? [...String(window.numberFor(seen))] : [];
    if (seen.kind !== 'waiting') await pass(answerMs - keyMs * keys.length);
    for (const key of keys) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await pass(keyMs);
    }
    if (keys.length > 0)
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
    else window.respond(seen, true);
    await pass(seen.kind === 'waiting' ? 30 : 0);
  }
}

const play = (page: Page): Promise<void> =>
  page.evaluate(playInRealTime, { answerMs: ANSWER_MS, keyMs: KEY_MS });

/** Hurries a decorated ship to a stage with its combo unbroken, and then plays on in real time. */
export async function openStage(bench: Bench, stage: 'assault' | 'guardian'): Promise<Page> {
  const page = await openPage(bench);
  await page.addInitScript(() => {
    const real = { requestAnimationFrame, cancelAnimationFrame };
    window.restoreTime = () => {
      Object.assign(window, real);
      Reflect.deleteProperty(performance, 'now');
    };
  });
  await useMissionPlayer(page);
  await openVoyage(page, '/mission', { ...NINE, families: ['mul-7'] }, FIRST_TABLES, DECORATED);
  // Every frame is drawn on the way. Long frames would make the game thin its effects, as on a slow device.
  await fly(page, { until: stage, seconds: ANSWER_MS / 1000, rate: 60 });
  await page.keyboard.press('KeyP');
  await page.evaluate('advance(0.2, 60).then(restoreTime)');
  await page.keyboard.press('KeyP');
  // The page is closed before the player has finished.
  play(page).catch(() => undefined);
  return page;
}

/** First tries a minute, from the press of Launch until the debrief shows. */
async function paceOf(
  bench: Bench,
  families: string[],
  isFirstDay: boolean,
): Promise<Record<'rate' | 'asked', number>> {
  const page = await openPage(bench);
  await useMissionEyes(page);
  await openVoyage(page, '/mission', { ...NINE, families }, isFirstDay ? [] : FIRST_TABLES);
  await page.getByTestId('start').waitFor();
  const foe = page.getByRole('meter').getAttribute('aria-label', { timeout: 0 });
  const start = performance.now();
  await page.getByTestId('start').dispatchEvent('click');
  await page.getByTestId('instructions').waitFor({ state: 'detached' });
  await play(page);
  const minutes = (performance.now() - start) / 60_000;
  if ((await foe)?.includes('gate') && !isFirstDay) throw new Error("The guardian's day met only a gate");
  const asked = Number(await page.getByTestId('right-first-time').getAttribute('data-value'));
  await page.close();
  return { rate: asked / minutes, asked };
}

export async function benchPace(bench: Bench): Promise<void> {
  for (const [day, families, isFirstDay] of [
    ['day 1', [], true],
    ["a guardian's day", ['mul-7'], false],
    ["the comet's day", ['mul-6'], false],
  ] as const) {
    const { rate, asked } = medians(await repeat(bench.runs, () => paceOf(bench, [...families], isFirstDay)));
    const measured = `${rate.toFixed(1)} a minute, over ${asked} problems`;
    row(`A mission at 1.5 s an answer, ${day}`, measured, `≥ ${LEAST_A_MINUTE}`, rate >= LEAST_A_MINUTE);
  }
}
