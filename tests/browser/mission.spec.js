import { addStudent, expectAccessible, expectValue, SIZES, solve, valueOf } from './support/app.js';
import { dumpDatabase } from './support/database.js';
import { expect, test } from './support/fixtures.js';
import { openAs, storedRounds } from './support/history.js';
import { advance } from './support/manual-time.js';
import { fly, look, useMissionPlayer } from './support/mission.js';
import { spoken, useSpeech } from './support/speech.js';
import { answer, expectInOneScreen } from './support/typing.js';

test.use({ viewport: SIZES[1] });
test.beforeEach(({ page }) => useMissionPlayer(page));

const isQuestion = ({ kind }) => kind !== 'meeting';
const stored = async (page, list) => (await storedRounds(page)).flatMap((round) => round[list] ?? []);
// Two real clicks on one spot can come close enough to be dropped as a double tap.
const keepPlaying = (page) => page.getByRole('button', { name: 'Keep playing' }).dispatchEvent('click');
const settled = (page) => expect(page.getByTestId('start')).toBeEnabled();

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

test('a child who gets half wrong loses no life, reaches the end, and is told only what is true', async ({
  page,
}) => {
  await openFirstMission(page, '9');
  await expectAccessible(page);
  const seen = await fly(page, { missEvery: 2 });
  const questions = seen.filter(isQuestion);
  const right = questions.filter(({ isRight }) => isRight).length;
  expect([...new Set(questions.map(({ kind }) => kind))]).toEqual(['chosen', 'caught', 'typed']);
  expect(questions.filter(({ kind, lives }) => kind === 'chosen' && lives !== '3')).toEqual([]);
  await expectValue(page, 'result', 'done');
  await expect(page.getByTestId('right-first-time')).toHaveText(`${right} of ${questions.length}`);
  await expectAccessible(page);

  await expect
    .poll(async () => (await stored(page, 'answers')).filter(({ retry }) => !retry))
    .toHaveLength(questions.length);
  expect(await stored(page, 'shown')).toHaveLength(seen.length - questions.length);
  expect(seen.length).toBeGreaterThan(questions.length);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('link', { name: /Done for today/ })).toBeVisible();
});

test('in each part, a reload carries on paused, and Back asks', async ({ page }) => {
  await openAs(page, '/mission', { operations: ['mul'], schoolYear: 4 });
  for (const [index, kind] of ['chosen', 'caught', 'typed'].entries()) {
    await fly(page, { until: kind });
    await fly(page, { questions: 2 });
    const before = await look(page);
    await page.reload();
    await keepPlaying(page);
    expect(await look(page)).toEqual(before);
    if (kind !== 'typed') await expectValue(page, 'mission-part', index + 1);
    await page.goBack();
    await expect(page.getByRole('dialog', { name: /^Leave/ })).toBeVisible();
    await expect.poll(() => page.evaluate(() => history.state)).not.toBeNull();
    await keepPlaying(page);
  }
  await fly(page);
  const figure = await valueOf(page, 'right-first-time');
  await expect.poll(() => stored(page, 'answers')).toHaveLength(Number(figure));
  await page.reload();
  await expectValue(page, 'right-first-time', figure);
});

test('a mission cannot be lost by waiting, and its route covers nothing', async ({ page }) => {
  await openAs(page, '/mission', { alienSpeed: 'extreme' });
  await fly(page, { until: 'chosen' });
  const { problem } = await look(page);
  await advance(page, 150);
  expect(await look(page)).toMatchObject({ kind: 'chosen', problem, lives: '3' });
  for (const size of [SIZES[0], SIZES[2]]) {
    await page.setViewportSize(size);
    const route = await page.getByTestId('mission-part').boundingBox();
    expect(route.y + route.height).toBeLessThanOrEqual((await page.locator('.play').boundingBox()).y);
  }
});

test('a fact is met by keys, with less motion, and is then asked', async ({ page }) => {
  const fact = await flyToAMeeting(page, { reducedMotion: true, largeText: true, language: 'es' });
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expectAccessible(page);
  while ((await valueOf(page, 'meeting-picture')) !== '0') {
    await settled(page);
    await page.keyboard.press('Space');
  }
  await expect(page.getByTestId('meeting')).toHaveText(`${fact} = ${solve(fact)}`);
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(String(solve(fact)));
  for (const size of [SIZES[0], SIZES[2], SIZES[5]]) {
    await page.setViewportSize(size);
    await expect(page.getByTestId('start')).toBeInViewport({ ratio: 1 });
    expect((await page.getByTestId('meeting-picture').boundingBox()).height).toBeGreaterThan(150);
  }
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('meeting')).toHaveCount(0);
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
  // Its lessons take at least two touches.
  const fact = await flyToAMeeting(page, { operations: ['div'] });
  await page.reload();
  await keepPlaying(page);
  await expectValue(page, 'meeting', fact);
  await settled(page);
  await page.evaluate(() => (window.pad.buttons[0].pressed = true));
  await expectValue(page, 'meeting-picture', 1);
  await page.getByRole('button', { name: 'I know it' }).click();
  await fly(page, { questions: 1 });
  await expect
    .poll(async () =>
      (await stored(page, 'answers')).some(
        ({ left, right, correct }) => correct && `${left} ÷ ${right}` === fact,
      ),
    )
    .toBe(true);
  expect(await stored(page, 'shown')).toEqual([]);
});

test('a six-year-old counts first, is shown and told what to do, and is never hurried', async ({ page }) => {
  await useSpeech(page, { needsGesture: true });
  await openFirstMission(page, '6');
  await page.getByTestId('start').click();
  const count = await valueOf(page, 'quantity');
  await expect.poll(() => spoken(page)).toContain('How many?');
  await expectAccessible(page);
  await page.locator(`[data-testid=quantity-choice]:not([data-value="${count}"])`).first().click();
  await expect.poll(async () => (await spoken(page)).slice(-2)).toEqual([String(count - 1), count]);
  await expect(page.locator(`[data-value="${count}"] .pointer`)).toBeVisible();

  await fly(page, { until: 'chosen' });
  expect(await stored(page, 'answers')).toEqual([]);
  await expect(page.getByTestId('hand')).toBeAttached();
  await expectValue(page, 'aid', '1.0');
  await expect.poll(async () => (await spoken(page)).at(-1)).toMatch(/^\d plus/);
  await advance(page, 20);
  await expect(page.getByTestId('diver')).toHaveCount(0);

  const questions = (await fly(page, { missEvery: 6 })).filter(isQuestion);
  expect(questions.filter(({ kind, choices }) => kind !== 'chosen' || choices.length !== 3)).toEqual([]);
  expect(questions.some(({ aid }) => aid !== '1.0')).toBe(true);
  await expect
    .poll(async () => (await stored(page, 'answers')).filter(({ retry }) => !retry))
    .toHaveLength(questions.length);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('link', { name: /Done for today/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /Math Invaders/ })).toHaveAttribute('href', /calm=1/);
  await expect(page.getByRole('link', { name: /Defender/ })).toHaveAttribute('href', /pace=untimed/);
  await page.getByTestId('more').click();
  await expect(page.getByRole('link', { name: /Tables check/ })).toHaveCount(0);
});

test('the typed part gives a hint, and for "I don’t know yet" the fact', async ({ page }) => {
  await openAs(page, '/mission', { operations: ['add'], language: 'es', largeText: true });
  await fly(page, { until: 'typed' });
  const missed = await answer(page, 1);
  await expectValue(page, 'help', 'hint');
  await expectValue(page, 'problem', missed);
  await expectAccessible(page);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expectInOneScreen(page);
  }
  await page.keyboard.press('?');
  // An Enter that follows at once is not meant for the correction.
  await page.keyboard.press('Enter');
  await expectValue(page, 'help', 'fact');
  await expect(page.getByTestId('entry')).toHaveText(String(solve(missed)));
  expect((await fly(page)).map(({ problem }) => problem)).toContain(missed);
  await expectValue(page, 'result', 'done');
});

test('a teacher sets a class’s year and order of tables, and places it again', async ({ page }) => {
  await openAs(page, '/teacher');
  await page.goto('./#/teacher/students');
  await page.getByRole('radio', { name: /^Age 8/ }).check();
  for (const table of [7, 3]) await page.getByRole('checkbox', { name: `× ${table}` }).check();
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
