import { expectAccessible, expectValue, SIZES, solve, valueOf } from './support/app.js';
import { expect, test } from './support/fixtures.js';
import { NOW, openAs, storedRounds } from './support/history.js';
import { spoken, useSpeech } from './support/speech.js';
import { answer, expectInOneScreen, stopTheClock } from './support/typing.js';

test.use({ viewport: SIZES[0] });
test.beforeEach(({ page }) => page.clock.install({ time: NOW }));

const roundOf = async (page, activity) =>
  (await storedRounds(page)).find((round) => round.activity === activity);

async function expectPlaced(page) {
  await expect(page.getByTestId('instructions')).toBeVisible();
  await page.reload();
  await expect(page.getByTestId('instructions')).toBeVisible();
}

/** Plays the mission's leg of Math Invaders without a miss. */
async function flyToTheTyping(page) {
  await page.getByTestId('start').click();
  await page.getByTestId('answer').first().waitFor();
  await stopTheClock(page);
  while (!(await page.locator('.typing').count())) {
    const problem = await page.evaluate(() => document.querySelector('[data-testid=problem]')?.dataset.value);
    await page.evaluate(
      (selector) => document.querySelector(selector)?.click(),
      `[data-testid=answer][data-value="${problem && solve(problem)}"]`,
    );
    await page.clock.runFor(800);
  }
}

test('placement can be skipped, and is not offered again', async ({ page }) => {
  await openAs(page, '/mission');
  await page.getByTestId('skip').waitFor();
  await expectAccessible(page);
  await page.getByTestId('skip').click();
  await expectPlaced(page);
});

test('placement reads each question aloud, and ends kindly for a beginner', async ({ page }) => {
  await useSpeech(page);
  await openAs(page, '/mission', { readAloud: true, largeText: true, timeLimit: null });
  await page.getByTestId('start').click();
  const first = await valueOf(page, 'problem');
  await expect.poll(() => spoken(page)).toEqual([first.replace('+', 'plus')]);
  await expectInOneScreen(page);

  await stopTheClock(page);
  await page.getByRole('button', { name: 'I don’t know yet' }).click();
  await expect(page.getByTestId('entry')).toHaveText(String(solve(first)));
  await page.clock.fastForward(2000);
  await answer(page, 1);
  await expect(page.locator('.typing-card')).toContainText('We’ll learn that one together');
  await page.clock.resume();
  await page.clock.fastForward(2000);
  await page.getByRole('button', { name: 'Let’s go' }).click();
  await expect
    .poll(() => roundOf(page, 'placement'))
    .toMatchObject({
      outcome: 'done',
      answers: [
        { how: 'typed', given: null },
        { how: 'typed', correct: false },
      ],
    });
  await expectPlaced(page);
});

test('the typed stretch gives a hint, then the fact, and ends the mission', async ({ page }) => {
  await openAs(page, '/mission', { placed: true, operations: ['add'], language: 'es', largeText: true });
  await flyToTheTyping(page);

  const missed = await answer(page, 1);
  await expectValue(page, 'help', 'hint');
  await expectValue(page, 'problem', missed);
  await page.clock.resume();
  await expectAccessible(page);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expectInOneScreen(page);
  }
  await page.clock.pauseAt(NOW + 7_200_000);
  await page.keyboard.press('?');
  await page.keyboard.press('Enter');
  await expectValue(page, 'help', 'fact');
  await expect(page.getByTestId('entry')).toHaveText(String(solve(missed)));
  await page.clock.runFor(500);
  await page.keyboard.press('Enter');

  const rest = [];
  while (rest.length < 7) {
    rest.push(await answer(page));
    await page.clock.fastForward(700);
  }
  expect(rest).toContain(missed);
  await expectValue(page, 'result', 'done');
  await expect
    .poll(() => roundOf(page, 'typing'))
    .toMatchObject({ mode: 'mission', outcome: 'done', score: 7 });
  const { answers } = await roundOf(page, 'typing');
  expect(answers.map(({ retry }) => Boolean(retry))).toEqual([false, true, ...rest.map(() => false)]);
});
