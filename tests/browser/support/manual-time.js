import { expect } from '@playwright/test';
import { solve, valueOf } from './app.js';
import { answerButton, sideValues } from './players.js';

/** Frames run only in `advance`, so a long round takes moments and a slow machine changes nothing. */
export async function useManualTime(page) {
  await page.addInitScript(`window.solve = ${solve}`);
  await page.addInitScript(() => {
    const waiting = new Map();
    let now = 0;
    let requests = 0;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    window.framesWaiting = () => waiting.size;
    window.advance = async (seconds, rate = 10) => {
      for (let frame = 0; frame < Math.round(seconds * rate); frame++) {
        now += 1000 / rate;
        const callbacks = [...waiting.values()];
        waiting.clear();
        callbacks.forEach((callback) => callback(now));
        await Promise.resolve();
      }
    };
  });
}

/** `where` is a page or a frame. */
export const advance = (where, seconds) => where.evaluate((time) => window.advance(time), seconds);

/** Starts the round on the instructions that are showing, and lets the first problem be read. */
export async function pressStart(where) {
  await where.getByTestId('start').click();
  await expect(where.getByTestId('touch-pause')).toBeVisible();
  // The canvas learns its size in a real frame.

  await where.locator('canvas[width]').waitFor();
  await advance(where, 1.3);
}

export async function play(page, address) {
  await useManualTime(page);
  await page.goto(`./#/play/${address}`);
  await page.reload();
  await pressStart(page);
}

export const choiceValues = (where) =>
  where.getByTestId('answer').evaluateAll((buttons) => buttons.map((button) => Number(button.dataset.value)));
export const rightAnswer = async (where) => solve(await valueOf(where, 'problem'));

export async function wrongAnswer(where) {
  const right = await rightAnswer(where);
  return (await choiceValues(where)).find((value) => value !== right);
}

export async function shootAt(where, value) {
  await answerButton(where, value).dispatchEvent('click');
  await advance(where, 2.6);
}

/** Three wrong shots, with the help read between them. */
export async function loseInvaders(page) {
  for (let lives = 3; lives > 0; lives--) {
    await shootAt(page, await wrongAnswer(page));
    if (lives === 1) return;
    await page.getByTestId('help').waitFor();
    await page.keyboard.press('Enter');
    await advance(page, 1.3);
  }
}

/** Plays Math Invaders inside the page, by its twin, until `count` answers are right or the round ends. */
export function answerProblems(where, count) {
  return where.evaluate(async (total) => {
    const find = (testId) => document.querySelector(`[data-testid=${testId}]`);
    for (let done = 0; done < total && find('problem');) {
      const problem = find('problem').dataset.value;
      const answer =
        problem && document.querySelector(`[data-testid=answer][data-value="${window.solve(problem)}"]`);
      (find('diver') ?? (answer || undefined))?.click();
      await window.advance(0.2);
      if (problem && find('problem')?.dataset.value !== problem) done++;
    }
  }, count);
}

/** Plays Multiplication Defender inside the page until `count` numbers are caught or the round ends. */
export function catchNumbers(where, count) {
  return where.evaluate(async (total) => {
    const find = (testId) => document.querySelector(`[data-testid=${testId}]`);
    for (let done = 0; done < total && find('incoming');) {
      const number = Number(find('incoming').dataset.value);
      if (number) {
        [...document.querySelectorAll('[data-testid=side]')]
          .findLast((side) => number % side.dataset.value === 0)
          .click();
        find('touch-fire').click();
        done++;
      }
      await window.advance(0.2);
    }
  }, count);
}

export async function workingSides(where) {
  const number = Number(await valueOf(where, 'incoming'));
  return (await sideValues(where)).filter((side) => number % side === 0);
}
