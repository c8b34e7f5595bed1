import { addStudent, expectAccessible, expectValue, SIZES, solve, valueOf } from './support/app.js';
import { dumpDatabase } from './support/database.js';
import { expect, test } from './support/fixtures.js';
import { openAs, storedRounds } from './support/history.js';
import { advance } from './support/manual-time.js';
import { fly, look, numberFor, useMissionPlayer } from './support/mission.js';
import { spoken, useSpeech } from './support/speech.js';

test.use({ viewport: SIZES[1] });
test.beforeEach(({ page }) => useMissionPlayer(page));

const NINE = { operations: ['mul'], schoolYear: 4 };
const isQuestion = ({ kind }) => kind !== 'meeting';
const stored = async (page, list) => (await storedRounds(page)).flatMap((round) => round[list] ?? []);
const firstTries = async (page) => (await stored(page, 'answers')).filter(({ retry }) => !retry);
// Two real clicks on one spot can come close enough to be dropped as a double tap.
const keepPlaying = (page) => page.getByRole('button', { name: 'Keep playing' }).dispatchEvent('click');

async function openFirstMission(page, age) {
  await page.goto('./');
  await addStudent(page, 'Ana');
  await page.getByRole('link', { name: /Today’s mission/ }).click();
  await page.getByTestId('age').getByRole('radio', { name: age, exact: true }).check();
}

/** With half the answers wrong, some fact soon has to be shown. */
async function flyToAMeeting(page, profile) {
  await openAs(page, '/mission', { operations: ['mul'], ...profile });
  await fly(page, { missEvery: 2, until: 'meeting' });
  return valueOf(page, 'meeting');
}

test('a child who gets half wrong reaches the end with one score, and is told only what is true', async ({
  page,
}) => {
  await openFirstMission(page, '9');
  const seen = await fly(page, { missEvery: 2 });
  const questions = seen.filter(isQuestion);
  const right = questions.filter(({ isRight }) => isRight).length;
  const scores = [...questions.map(({ score }) => score), await valueOf(page, 'score')].map(Number);
  expect([...new Set(questions.map(({ stage }) => stage))]).toEqual(['approach', 'assault', 'guardian']);
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  expect(questions.at(-1).shields).toBe('0');
  await expectValue(page, 'result', 'done');
  await expect(page.getByTestId('right-first-time')).toContainText(`${right} of ${questions.length}`);

  await expect.poll(() => firstTries(page)).toHaveLength(questions.length);
  expect(await stored(page, 'shown')).toHaveLength(seen.length - questions.length);
  expect(await storedRounds(page)).toMatchObject([{ outcome: 'done', score: scores.at(-1) }]);
  await page.goto('./#/home');
  await expect(page.getByText(/Done for today/)).toBeVisible();
});

test('in each stage a reload carries on paused, and Back asks', async ({ page }) => {
  await openAs(page, '/mission', { ...NINE, families: ['mul-6'] });
  for (const until of ['chosen', 'caught', 'typed']) {
    await fly(page, { until });
    await fly(page, { questions: 2 });
    const before = await look(page);
    await page.reload();
    await keepPlaying(page);
    expect(await look(page)).toEqual(before);
    await page.goBack();
    await expect(page.getByRole('dialog', { name: /^Leave/ })).toBeVisible();
    await expect.poll(() => page.evaluate(() => history.state)).not.toBeNull();
    await keepPlaying(page);
  }
  await fly(page);
  const [right, score] = [await valueOf(page, 'right-first-time'), await valueOf(page, 'score')];
  await expect.poll(() => stored(page, 'answers')).toHaveLength(Number(right));
  await page.reload();
  await expectValue(page, 'result', 'done');
  await expectValue(page, 'score', score);
});

test('a run that is left is taken up where it was, and waiting costs one shield and no more', async ({
  page,
}) => {
  await openAs(page, '/mission', NINE);
  await fly(page, { questions: 3 });
  const before = await look(page);
  await page.keyboard.press('KeyQ');
  await page.getByRole('button', { name: 'Exit' }).click();
  await page.getByRole('link', { name: /mission Carry on where you stopped/i }).click();
  await keepPlaying(page);
  await page.locator('canvas[width]').waitFor();
  await page.evaluate(() => window.advance(30, 4));
  expect(await look(page)).toEqual({ ...before, shields: '2' });
});

test('a fact is met inside the game by keys, with less motion, and is then asked', async ({ page }) => {
  const fact = await flyToAMeeting(page, { reducedMotion: true, largeText: true, language: 'es' });
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(page.getByRole('dialog').or(page.getByTestId('entry'))).toHaveCount(0);
  await expectAccessible(page);
  while ((await valueOf(page, 'meeting-picture')) !== '0') {
    await advance(page, 0.4);
    await page.keyboard.press('Space');
  }
  await expect(page.getByTestId('meeting')).toHaveText(`${fact} = ${solve(fact)}`);
  await expect(page.getByTestId('announcement')).toContainText(String(solve(fact)));
  for (const size of [SIZES[0], SIZES[2], SIZES[5]]) {
    await page.setViewportSize(size);
    await expect(page.getByTestId('start')).toBeInViewport({ ratio: 1 });
    await expect
      .poll(async () => (await page.getByTestId('meeting-picture').boundingBox()).height)
      .toBeGreaterThan(100);
  }
  await advance(page, 0.4);
  await page.keyboard.press('Enter');
  await expect.poll(() => stored(page, 'shown')).toMatchObject([{ operation: 'mul' }]);
  const [asked] = await fly(page, { questions: 1 });
  expect(asked.problem ?? Number(asked.incoming)).toBe(asked.kind === 'caught' ? solve(fact) : fact);
});

test('a meeting survives a reload, takes a gamepad, and is not recorded if it is skipped', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.pad = { axes: [], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [window.pad];
  });
  await openAs(page, '/mission', { operations: ['div'], families: ['div-7'], schoolYear: 2 });
  // The fact must take two touches, so that there is still something to skip after one.
  do
    await fly(page, { missEvery: 2, questions: 1 }).then(() => fly(page, { missEvery: 2, until: 'meeting' }));
  while ((await valueOf(page, 'meeting-picture')) === '1');
  const [fact, touches] = [await valueOf(page, 'meeting'), await valueOf(page, 'meeting-picture')];
  const shown = (await stored(page, 'shown')).length;
  await page.reload();
  await keepPlaying(page);
  await expectValue(page, 'meeting', fact);
  await page.locator('canvas[width]').waitFor();
  await advance(page, 0.5);
  await page.evaluate(() => (window.pad.buttons[0].pressed = true));
  await expectValue(page, 'meeting-picture', touches - 1);
  await page.getByRole('button', { name: 'I know it' }).click();
  await expectValue(page, 'problem', fact);
  expect(await stored(page, 'shown')).toHaveLength(shown);
});

test('a six-year-old shoots at once, is shown and told what to do, and meets no dialog or clock', async ({
  page,
}) => {
  await useSpeech(page, { needsGesture: true });
  await openFirstMission(page, '6');
  await page.getByTestId('start').click();
  await page.locator('canvas[width]').waitFor();
  await page.evaluate(() => {
    const note = () => (window.dialogs ||= Boolean(document.querySelector('.play-screen [role=dialog]')));
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await advance(page, 1);
  const count = await valueOf(page, 'quantity');
  await expect(page.getByTestId('hand')).toBeAttached();
  await expect.poll(() => spoken(page)).toContain('How many?');
  await expectAccessible(page);
  await page.locator(`[data-testid=quantity-choice]:not([data-value="${count}"])`).first().click();
  await expect.poll(async () => (await spoken(page)).slice(-2)).toEqual([String(count - 1), count]);

  await fly(page, { until: 'chosen' });
  expect(await stored(page, 'answers')).toEqual([]);
  await expectValue(page, 'aid', '1.0');
  await expect.poll(async () => (await spoken(page)).at(-1)).toMatch(/^Shoot the right answer! \d plus/);
  await page.getByTestId('say-again').click();
  await expect.poll(async () => (await spoken(page)).at(-1)).toMatch(/^\d plus/);
  await page.evaluate(() => window.advance(20, 4));
  await expectValue(page, 'shields', 3);

  const questions = (await fly(page, { missEvery: 6 })).filter(isQuestion);
  expect(questions.filter(({ kind, choices }) => kind !== 'chosen' || choices.length !== 3)).toEqual([]);
  expect(await page.evaluate(() => window.dialogs)).toBe(false);
  expect((await spoken(page)).join()).toMatch(/Raiders!.*(gate|Here comes)/);
  await expect.poll(() => firstTries(page)).toHaveLength(questions.length);
});

test('a typed miss gets a hint in the field, and "I don’t know yet" the fact', async ({ page }) => {
  await openAs(page, '/mission', { operations: ['add'], schoolYear: 3, language: 'es', largeText: true });
  await fly(page, { until: 'typed' });
  const missed = await valueOf(page, 'problem');
  await page.keyboard.type(`${await numberFor(page, false)}\n`);
  await expectValue(page, 'help', 'hint');
  await expectValue(page, 'problem', missed);
  await expectAccessible(page);
  await page.keyboard.press('?');
  await expectValue(page, 'help', 'fact');
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const selector of [
      '.help-fact',
      '.run-problem',
      '.key-enter',
      '.key-pass',
      '[data-testid=touch-pause]',
    ])
      await expect(page.locator(selector)).toBeInViewport({ ratio: 0.99 });
  }
  await page.keyboard.type(`${solve(missed)}\n`);
  await expect(page.getByTestId('help')).toHaveCount(0);
});

test('a teacher sets a class’s year and order of tables, and places it again', async ({ page }) => {
  await openAs(page, '/teacher');
  await page.goto('./#/teacher/students');
  await page.getByRole('radio', { name: /^Age 8/ }).check();
  for (const table of [7, 3]) await page.getByRole('checkbox', { name: `× ${table}`, exact: true }).check();
  await expect(page.getByRole('checkbox', { name: '× 3 2nd' })).toBeChecked();
  await page.getByTestId('place-again').click();
  await expect
    .poll(async () => JSON.stringify((await dumpDatabase(page)).stores.records))
    .toMatch(/"placeAgainAt":\[\d+,[1-9]/);
  await page.reload();
  await expect(page.getByRole('radio', { name: /^Age 8/ })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: '× 7 1st' })).toBeChecked();
  await page.goto('./#/mission');
  await expect(page.getByTestId('start')).toBeVisible();
  await expect(page.getByTestId('age')).toHaveCount(0);
});

test('help in a run gives its picture room for twelve rows, on a phone held either way', async ({ page }) => {
  await openAs(page, '/mission', { operations: ['mul'], families: ['mul-12'], schoolYear: 4 });
  await fly(page, { until: 'typed' });
  await page.keyboard.type('999\n');
  for (const size of [
    { width: 360, height: 640 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(size);
    await expect
      .poll(async () => (await page.locator('.help-picture').boundingBox()).height)
      .toBeGreaterThan(150);
    await expect(page.locator('.help-steps')).toBeInViewport({ ratio: 1 });
  }
});
