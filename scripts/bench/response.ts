import type { Page } from '@playwright/test';
import { startGame } from '../../tests/browser/support/players.js';
import { medians, openAsStudent, repeat, row, throttle, type Bench } from './support';

/** Frames from a real press until the picture has moved: the ship's middle, or the numbers on the shape. */
async function framesToMove(page: Page, game: string, press: () => Promise<void>): Promise<number> {
  const watcher = await page.evaluateHandle((isInvaders) => {
    const canvas = document.querySelector('canvas')!;
    const top = Math.round(isInvaders ? canvas.height - 60 : canvas.height / 2 - 110);
    const pixels = () => canvas.getContext('2d')!.getImageData(canvas.width / 2 - 300, top, 600, 8).data;
    const changed = (before: Uint8ClampedArray, after: Uint8ClampedArray) =>
      after.filter((value, index) => Math.abs(value - before[index]!) > 100).length;
    const frames = new Promise<number>((resolve) => {
      const watch = () => {
        const before = pixels();
        // Requested after the game's own, so each look comes after that frame is drawn.
        const look = (count: number): number =>
          requestAnimationFrame(() =>
            changed(before, pixels()) > 100 || count > 30 ? resolve(count) : look(count + 1),
          );
        look(1);
      };
      for (const type of ['keydown', 'pointerdown'])
        addEventListener(type, watch, { once: true, capture: true });
    });
    return { frames };
  }, game === 'invaders');
  await press();
  return watcher.evaluate(({ frames }) => frames);
}

/** Home's crew hovers and blinks for this long. */
const HOME_SETTLES_MS = 30_000;

async function framesInASecond(page: Page): Promise<number> {
  await page.waitForTimeout(1500);
  return page.evaluate(async () => {
    const request = requestAnimationFrame;
    let count = document.getAnimations().filter(({ playState }) => playState === 'running').length;
    window.requestAnimationFrame = (callback) => (count++, request(callback));
    await new Promise((resolve) => setTimeout(resolve, 1000));
    window.requestAnimationFrame = request;
    return count;
  });
}

async function measureResponse(bench: Bench): Promise<Record<'slowest' | 'home' | 'pause', number>> {
  const page = await openAsStudent(bench);
  const session = await throttle(page);
  async function touch(): Promise<void> {
    const { x, y } = (await page.getByTestId('touch-left').boundingBox())!;
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 20, y: y + 20 }],
    });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await page.waitForTimeout(HOME_SETTLES_MS);
  const home = await framesInASecond(page);
  const presses: number[] = [];
  for (const game of ['invaders', 'defender']) {
    await startGame(page, `${game}?calm=1&pace=untimed`);
    await page.waitForTimeout(2000);
    presses.push(await framesToMove(page, game, () => page.keyboard.press('ArrowRight')));
    await page.waitForTimeout(1000);
    presses.push(await framesToMove(page, game, touch));
  }
  await page.keyboard.press('p');
  const pause = await framesInASecond(page);
  await page.close();
  return { slowest: Math.max(...presses), home, pause };
}

export async function benchResponse(bench: Bench): Promise<void> {
  const { slowest, home, pause } = medians(await repeat(bench.runs, () => measureResponse(bench)));
  row(
    'Key or touch to visible movement, slowest of both games',
    `frame ${slowest}`,
    'the next frame',
    slowest === 1,
  );
  row('Frames and animations in a second: home, pause', `${home}, ${pause}`, 'none', home + pause === 0);
}
