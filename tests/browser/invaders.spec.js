import { addStudent, expectValue, valueOf } from './support/app.js';
import { expect, test } from './support/fixtures.js';
import {
  advance,
  answerProblems,
  choiceValues,
  play,
  pressStart,
  rightAnswer,
  shootAt,
  useManualTime,
  wrongAnswer,
} from './support/manual-time.js';
import { answerButton } from './support/players.js';

const PLAYER_ONE = { left: 'ArrowLeft', right: 'ArrowRight', fire: 'Space', aim: 'aim' };
const PLAYER_TWO = { left: 'KeyA', right: 'KeyD', fire: 'KeyW', aim: 'aim-2' };

/** Sweeps from the left edge until the answer is highlighted, and fires. Divers are shot on the way. */
async function answerWith(page, press, controls) {
  const answer = String(await rightAnswer(page));
  if (await page.getByTestId('diver').count()) {
    await page.getByTestId('diver').dispatchEvent('click');
    await advance(page, 2.5);
  }
  const choices = (await choiceValues(page)).map(String);
  for (
    let aim = await valueOf(page, controls.aim), direction = 'right', presses = 0;
    aim !== answer;
    presses++
  ) {
    if (choices.includes(aim)) direction = choices.indexOf(aim) < choices.indexOf(answer) ? 'right' : 'left';
    else if (presses % 6 === 5) direction = direction === 'right' ? 'left' : 'right';
    await press(controls[direction]);
    await advance(page, 0.3);
    aim = await valueOf(page, controls.aim);
  }
  await press(controls.fire);
  await advance(page, 1.1);
}

test('a wave by keys scores exactly, and each answer is saved', async ({ page }) => {
  await page.goto('./');
  await addStudent(page, 'Ana');
  await play(page, 'invaders?op=mul&difficulty=hard&speed=slow&seed=5');
  await expect(page.getByTestId('instructions')).toHaveCount(0);
  await page.keyboard.press('Digit5');
  await expectValue(page, 'ship-speed', 2);
  for (let count = 0; count < 8; count++)
    await answerWith(page, (key) => page.keyboard.press(key), PLAYER_ONE);
  await expectValue(page, 'wave', 2);
  await expectValue(page, 'lives', 3);
  await expectValue(page, 'score', /^(3900|3920)$/);
  await page.goto('./#/progress');
  await expectValue(page, 'answer-count', 8);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a wave by touch, with the buttons and by tapping answers', async ({ page }) => {
    await play(page, 'invaders?op=add&difficulty=easy&speed=slow&calm=1&seed=2');
    const buttons = { left: 'touch-left', right: 'touch-right', fire: 'touch-fire', aim: 'aim' };
    for (let count = 0; count < 4; count++)
      await answerWith(page, (id) => page.getByTestId(id).tap(), buttons);
    for (let count = 0; count < 4; count++) {
      await answerButton(page, await rightAnswer(page)).tap();
      await advance(page, 2.2);
    }
    await expectValue(page, 'wave', 2);
    await expectValue(page, 'score', 1300);
  });

  test('several fingers work at once, and a cancelled one lets go', async ({ page }) => {
    await play(page, 'invaders?players=2&calm=1&seed=2');
    const session = await page.context().newCDPSession(page);
    const finger = async (testId, id) => {
      const { x, y, width, height } = await page.getByTestId(testId).boundingBox();
      return { x: x + width / 2, y: y + height / 2, id };
    };
    const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const aims = async () => [await valueOf(page, 'aim'), await valueOf(page, 'aim-2')];
    const [first, second] = await aims();
    const held = [await finger('touch-left', 1), await finger('touch-right-2', 2)];

    // The ships start three columns apart, so in this time they change places.
    await touch('touchStart', held);
    await advance(page, 0.6);
    expect(await aims()).toEqual([second, first]);
    await touch('touchCancel', []);
    await advance(page, 1);
    expect(await aims()).toEqual([second, first]);

    const choices = await choiceValues(page);
    await touch('touchStart', [held[0], await finger('touch-fire', 3)]);
    await advance(page, 0.5);
    expect([await choiceValues(page), await valueOf(page, 'score')]).not.toEqual([choices, '0']);
  });

  test('turning the device in mid-round loses nothing', async ({ page }) => {
    await play(page, 'invaders?seed=2');
    await answerProblems(page, 2);
    const state = async () => [
      await valueOf(page, 'problem'),
      await valueOf(page, 'score'),
      await choiceValues(page),
    ];
    const before = await state();
    await page.setViewportSize({ width: 640, height: 360 });
    await expect
      .poll(() => page.locator('canvas').evaluate((canvas) => canvas.width > canvas.height))
      .toBe(true);
    expect(await state()).toEqual(before);
    await answerButton(page, await rightAnswer(page)).tap();
    await advance(page, 2.5);
    await expectValue(page, 'score', 360);
  });
});

test('two players share a wave on one keyboard, and each is saved to their own profile', async ({ page }) => {
  await useManualTime(page);
  for (const name of ['Ben', 'Ana']) {
    await page.goto('./#/');
    await addStudent(page, name);
  }
  await page.goto('./#/play/invaders?op=add&difficulty=easy&speed=slow&players=2&calm=1&seed=3');
  await page.getByRole('radio', { name: 'Ben' }).check();
  await pressStart(page);
  for (let count = 0; count < 8; count++)
    await answerWith(page, (key) => page.keyboard.press(key), count < 3 ? PLAYER_TWO : PLAYER_ONE);
  await expectValue(page, 'score', 1000);
  await expectValue(page, 'score-2', 800);
  for (const [name, count] of [
    ['Ana', 5],
    ['Ben', 3],
  ]) {
    await page.goto('./#/?next=/progress');
    await page.getByRole('button', { name }).click();
    await expectValue(page, 'answer-count', count);
  }
});

test('a miss gets a hint, a second the whole fact, and a third ends the game with the fact to look at', async ({
  page,
}) => {
  await play(page, 'invaders?op=mul&difficulty=expert&seed=4');
  const [problem, answer] = [await valueOf(page, 'problem'), String(await rightAnswer(page))];
  await shootAt(page, await wrongAnswer(page));
  await expect(page.getByTestId('help')).not.toContainText(answer);
  await advance(page, 600);
  await page.keyboard.press('Enter');
  await expectValue(page, 'lives', 2);
  await expectValue(page, 'problem', problem);

  await shootAt(page, await wrongAnswer(page));
  await expect(page.getByTestId('help')).toContainText(answer);
  await page.getByTestId('help').click();
  await shootAt(page, await wrongAnswer(page));
  await advance(page, 2);
  await expectValue(page, 'result', 'lost');
  await expect(page.getByTestId('result')).toContainText(`${problem} = ${answer}`);
  await page.keyboard.press('Enter');
  await expectValue(page, 'lives', 3);
  await expectValue(page, 'problem', problem);
});

test('with two players, help waits for the end of the wave', async ({ page }) => {
  await play(page, 'invaders?players=2&calm=1&seed=4');
  const problem = await valueOf(page, 'problem');
  await shootAt(page, await wrongAnswer(page));
  await expect(page.getByTestId('help')).toHaveCount(0);
  await answerProblems(page, 8);
  await expect(page.getByTestId('help')).toContainText(problem);
});

test('after a game over the student can start from the level reached, and a win ends in the finale', async ({
  page,
}) => {
  await page.setViewportSize({ width: 480, height: 480 });
  await play(page, 'invaders?op=add&difficulty=easy&speed=slow&seed=6');
  await answerProblems(page, 96);
  await advance(page, 100);
  await expectValue(page, 'result', 'lost');
  await page.getByRole('button', { name: 'Play from level 5' }).click();
  await expectValue(page, 'score', 0);
  await answerProblems(page, 24);
  await advance(page, 2);
  await expectValue(page, 'result', 'won');
  await expect(page.getByTestId('finale')).toBeVisible();
});

test('recall mode takes digits, the numpad and the keypad, and leaves the ship speed alone', async ({
  page,
}) => {
  await play(page, 'invaders?op=mul&difficulty=hard&speed=slow&recall=1&seed=1');
  await expect(page.locator('[data-testid=answer], input')).toHaveCount(0);
  const ways = [
    (digit) => page.keyboard.press(`Digit${digit}`),
    (digit) => page.keyboard.press(`Numpad${digit}`),
    (digit) => page.getByRole('button', { name: digit, exact: true }).click(),
  ];
  for (const type of ways) {
    for (const digit of String(await rightAnswer(page))) await type(digit);
    await page.keyboard.press('Enter');
    await advance(page, 1);
  }
  await expectValue(page, 'score', 900);
  await expectValue(page, 'ship-speed', 1);
});

test('in recall mode, "I don’t know yet" shows the fact by key and by touch, and costs no life', async ({
  page,
}) => {
  await play(page, 'invaders?op=mul&difficulty=hard&speed=slow&recall=1&seed=1');
  for (const pass of [() => page.keyboard.press('?'), () => page.getByTestId('pass').click()]) {
    await pass();
    await expectValue(page, 'help', 'fact');
    await advance(page, 1.3);
    await page.getByRole('button', { name: 'Got it' }).click();
    await page.keyboard.type(`${await rightAnswer(page)}\n`);
    await advance(page, 1);
  }
  await expectValue(page, 'lives', 3);
  await expectValue(page, 'score', 0);
});

test('custom practice keeps to its tables and asks for missing numbers', async ({ page }) => {
  await play(page, 'invaders?ops=mul,div&tables=7&missing=1&calm=1');
  for (let count = 0; count < 6; count++) {
    const [left, , unknown, , result] = (await valueOf(page, 'problem')).split(' ');
    expect(unknown).toBe('?');
    expect([left, result, await rightAnswer(page)].map(Number)).toContain(7);
    await answerProblems(page, 1);
  }
});

test('the set-up remembers the last choice, and a bad parameter falls back with a notice', async ({
  page,
}) => {
  await page.goto('./');
  await addStudent(page, 'Ana');
  await page.getByRole('link', { name: /Math Invaders/ }).click();
  const choices = [/Divide/, /Medium/, /Fast/].map((name) => page.getByRole('radio', { name }));
  for (const choice of choices) await choice.check();
  await page.goto('./#/play/invaders?op=pow&players=3&seed=1.5');
  await expect(page.getByRole('status').getByText(/op, players, seed/)).toBeVisible();
  const [heading, notice, start] = await Promise.all(
    ['h1', '.notice:has-text("seed")', '[data-testid=start]'].map((part) => page.locator(part).boundingBox()),
  );
  expect(notice.y).toBeGreaterThan(heading.y + heading.height);
  expect(notice.y + notice.height).toBeLessThan(start.y);
  await page.reload();
  for (const choice of [...choices, page.getByRole('radio', { name: 'One player' })])
    await expect(choice).toBeChecked();
});
