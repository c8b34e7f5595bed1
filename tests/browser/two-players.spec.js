import { addStudent, expectValue, SIZES, valueOf } from './support/app.js';
import { expect, test } from './support/fixtures.js';
import { openAs } from './support/history.js';
import { expectLegible } from './support/legibility.js';
import { advance, answerProblems, play, pressStart, useManualTime } from './support/manual-time.js';

const GUEST_NOTE = 'Player 2 is a guest, so their progress is not saved.';

/** Ben plays with Ada, who has these settings. */
async function setUpWithAda(page, settings) {
  await useManualTime(page);
  await openAs(page, '/', settings);
  await addStudent(page, 'Ben');
  await page.goto('./#/play/invaders?op=mul');
  await page.getByRole('radio', { name: 'Two players' }).check();
  await expect(page.getByText(GUEST_NOTE)).toBeVisible();
  await page.getByRole('radio', { name: 'Ada' }).press('Space');
  await expect(page.getByText(GUEST_NOTE)).toHaveCount(0);
}

test('player two is remembered, named in play, and still there after a reload and a restart', async ({
  page,
}) => {
  await setUpWithAda(page, {});
  await page.reload();
  await page.getByRole('radio', { name: 'Two players' }).check();
  await expect(page.getByRole('radio', { name: 'Ada' })).toBeChecked();
  await pressStart(page);
  await answerProblems(page, 1);
  await page.reload();
  await page.getByRole('button', { name: 'Restart' }).click();
  await page.keyboard.press('Enter');
  await expectValue(page, 'score', 0);
  await expect(page.getByTestId('name')).toHaveText('Ben');
  await expect(page.getByTestId('name-2')).toHaveText('Ada');
});

test('player two’s teacher settings hold: calm, and only their own operations', async ({ page }) => {
  await setUpWithAda(page, { alwaysCalm: true, operations: ['sub'] });
  for (const name of [/Calm/, /Take turns/]) {
    await expect(page.getByRole('switch', { name })).toBeChecked();
    await expect(page.getByRole('switch', { name })).toBeDisabled();
  }
  await pressStart(page);
  await advance(page, 60);
  for (const symbol of '×−×−') {
    expect(await valueOf(page, 'problem')).toContain(symbol);
    await answerProblems(page, 1);
  }
  await expectValue(page, 'lives-2', 3);
});

test('one player’s fire key does not end the other’s pause', async ({ page }) => {
  await play(page, 'invaders?players=2');
  await page.keyboard.down('Space');
  await page.keyboard.press('p');
  await page.keyboard.up('Space');
  for (const key of ['Space', 'w', 'Space', 'Space', 'Space']) await page.keyboard.press(key);
  await expect(page.getByTestId('paused')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('paused')).toHaveCount(0);
});

test('both names can be read on the smallest screens', async ({ page }) => {
  await setUpWithAda(page, { name: 'Adalberta-Maximiliana' });
  await pressStart(page);
  await answerProblems(page, 2);
  for (const viewport of SIZES.slice(0, 3)) {
    await page.setViewportSize(viewport);
    await expectLegible(page);
  }
});
