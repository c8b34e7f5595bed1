import { FACTS } from '../../src/learning/facts.ts';
import { FAMILIES } from '../../src/learning/families.ts';
import { ENTRIES } from '../../src/voyage/log.ts';
import { expectAccessible, expectToFit, expectValue, valueOf } from './support/app.js';
import { expect, test } from './support/fixtures.js';
import { NOW } from './support/history.js';
import { fly, useMissionPlayer } from './support/mission.js';
import { knowing, openRewards, openVoyage, openVoyageOf } from './support/voyage.js';

test.use({ timezoneId: 'UTC' });
test.beforeEach(({ page }) => page.clock.setFixedTime(NOW));

const planet = (page, id) => page.locator(`[data-testid=planet][data-value="${id}"]`);
const valuesOf = (locator) => locator.evaluateAll((all) => all.map(({ dataset }) => dataset.value));
const TWOS = FACTS.mul.filter(({ left, right }) => left === 2 || right === 2);

/** What is `inView` needs no scrolling, on any but the smallest phone. */
async function expectToWorkAtAnySize(page, ...inView) {
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [844, 390],
    [1366, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await expectToFit(page);
    if (width > 320) for (const locator of inView) await expect(locator).toBeInViewport({ ratio: 0.99 });
  }
  await expectAccessible(page);
}

test('the map shows the standings, and works by keys @thorough', async ({ page }) => {
  await openVoyage(page, '/voyage', {}, knowing(TWOS), [{ 'won/add-doubles': true }]);
  await expect(page.getByTestId('planet')).toHaveCount(FAMILIES.length);
  await expect(planet(page, 'add-doubles')).toHaveAttribute('data-stage', 'won');
  await expect(planet(page, 'div-7')).toHaveAttribute('data-stage', 'asleep');
  await expect(planet(page, 'mul-2')).toHaveAccessibleName('Duet 2 times table Yours for good');
  await expectToWorkAtAnySize(page);

  await page.keyboard.press('ArrowRight');
  await expect(page.locator(':focus')).toHaveAttribute('aria-current', 'location');
  await planet(page, 'mul-1').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('link', { name: 'Certificate' })).toBeVisible();
  await expectToWorkAtAnySize(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.getByRole('dialog')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(planet(page, 'mul-2')).toBeFocused();
});

test('a teacher’s choice of families sets the map, and any planet can be practised @thorough', async ({
  page,
}) => {
  const families = ['add-bonds20', 'mul-3', 'mul-8', 'mul-7', 'mul-12'];
  await openVoyage(page, '/voyage', { families }, []);
  await expect.poll(() => valuesOf(page.getByTestId('planet'))).toEqual(families);
  await planet(page, 'mul-12').click();
  await page.getByRole('link', { name: 'Practise here' }).click();
  await page.getByTestId('start').click();
  await expectValue(page, 'problem', /^(12 × \d+|\d+ × 12)$/);
});

test('an earned guardian is fought at once from its planet, which wins it and no egg @thorough', async ({
  page,
}) => {
  await useMissionPlayer(page);
  await openVoyageOf(page, '/voyage', { age: 9, days: 3 });
  const guarded = page.locator('[data-testid=planet][data-stage=guarded]').first();
  const id = await guarded.getAttribute('data-value');
  await guarded.click();
  await page.keyboard.press('Enter');
  await page.getByTestId('score').waitFor();
  await fly(page);
  await expect(page.getByRole('dialog', { name: /yours!/ })).toBeVisible();
  await expectValue(page, 'destination', id);
  await expect(page.getByTestId('stars')).toHaveCount(0);
  await page.goto('./?voyage#/voyage');
  await expect(planet(page, id)).toHaveAttribute('data-stage', 'won');
  await page.goto('./?voyage#/station');
  await expect(page.getByTestId('egg')).toHaveCount(1);
  await expectValue(page, 'collected', 3);
});

test('the launch screen takes a destination and a wing mate, and the debrief tells of both @thorough', async ({
  page,
}) => {
  await useMissionPlayer(page);
  await openVoyageOf(page, '/home', { age: 9, days: 4, wrongEvery: 6 });
  const first = await valueOf(page, 'next-planet');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expectValue(page, 'destination', first);
  await expectToWorkAtAnySize(page, page.getByTestId('start'));
  await page.keyboard.press('ArrowRight');
  await expect(page.getByTestId('destination')).not.toHaveAttribute('data-value', first);
  const chosen = await valueOf(page, 'destination');
  await page.getByTestId('change-mate').click();
  await expectToWorkAtAnySize(page);
  const mate = await page.getByTestId('mate').last().getAttribute('data-value');
  await page.getByTestId('mate').last().click();
  await expect(page.getByTestId('start')).toBeFocused();
  await page.keyboard.press('Enter');

  await fly(page);
  await expectValue(page, 'destination', chosen);
  await expectValue(page, 'wing-mate', mate);
  const right = Number(await valueOf(page, 'right-first-time'));
  await expect(page.getByTestId('wing-mate')).toHaveAttribute(
    'data-level',
    String(1 + Math.floor(right / 10)),
  );
  await expectValue(page, 'best', await valueOf(page, 'score'));
  await expect(page.getByTestId('families-known')).toContainText(/You know|You got better|Won on the way/);
  expect(await openRewards(page)).toContain('Choose an egg');
  await expect(page.getByTestId('tomorrow')).toContainText('Your egg hatches!');
  await expectToWorkAtAnySize(page, page.getByTestId('tomorrow'));

  // Home shows the planet that was promised, and is never drawn without it.
  const promised = await valueOf(page, 'tomorrow');
  const firstDrawn = await page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          const link = document.querySelector('.home-mission');
          if (link) resolve(link.querySelector('[data-testid=next-planet]')?.dataset.value);
        }).observe(document.body, { childList: true, subtree: true });
        location.hash = '/home';
      }),
  );
  expect(firstDrawn).toBe(promised);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('a six-year-old who misses a third is celebrated with no empty star, and gets an egg @thorough', async ({
    page,
  }) => {
    await useMissionPlayer(page);
    await openVoyage(page, '/mission', { schoolYear: 1 }, []);
    await page.getByTestId('start').tap();
    await fly(page, { missEvery: 3 });
    await expect(page.getByTestId('stars').locator('svg')).toHaveCount(1);
    await expect(page.getByTestId('wing-mate')).not.toHaveAttribute('data-level', '1');
    expect(await openRewards(page)).toContain('Choose an egg');
    await expectToWorkAtAnySize(page, page.getByTestId('tomorrow'));
  });

  test('rewards wait at the station, and stay', async ({ page }) => {
    await openVoyage(page, '/station', {}, knowing(TWOS));
    await expectValue(page, 'rewards', 3);
    await page.getByTestId('rewards').tap();
    await expect(page.getByRole('dialog', { name: /Scout/ })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Fly it' })).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByTestId('prize')).toHaveCount(3);
    await expect(page.getByRole('dialog')).not.toContainText('widest choice');
    const offer = await valuesOf(page.getByTestId('prize'));
    await expectToWorkAtAnySize(page);
    await page.getByRole('button', { name: 'Choose later' }).tap();

    await page.reload();
    await expectValue(page, 'rewards', 2);
    await page.getByTestId('rewards').tap();
    await expect.poll(() => valuesOf(page.getByTestId('prize'))).toEqual(offer);
    await page.getByTestId('prize').first().dispatchEvent('click');
    await expect(page.getByRole('dialog', { name: /has hatched/ })).toBeVisible();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Fly with/ })
      .dispatchEvent('click');
    await page.getByTestId('prize').first().dispatchEvent('click');
    await expectValue(page, 'wing-mate', offer[0]);
    await page.getByTestId('creature').last().dispatchEvent('click');
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(page.getByRole('status').filter({ hasText: 'Blibble' })).toBeInViewport({ ratio: 1 });
    await expectToWorkAtAnySize(page);

    await page.reload();
    await expectValue(page, 'collected', 2);
    await expect(page.getByTestId('egg')).toHaveCount(1);
    await expect(page.getByTestId('rewards')).toHaveCount(0);
    await page.getByRole('link', { name: 'Hangar' }).tap();
    await expect(page.getByRole('radio', { name: 'Hornet' })).toBeChecked();
  });
});

test('the workshop takes a part off the ship, and fits it again', async ({ page }) => {
  await openVoyage(page, '/station', {}, [], [ENTRIES.part('part-0'), ENTRIES.fitted('wings', 'part-0')]);
  for (const isFitted of ['false', 'true']) {
    await page.getByTestId('part').dispatchEvent('click');
    await expect(page.getByTestId('part')).toHaveAttribute('aria-pressed', isFitted);
  }
});

test('home fits whole on a phone, and opens the arcade at the child’s level', async ({ page }) => {
  await openVoyage(page, '/home', { schoolYear: 4 }, knowing(FACTS.mul), [ENTRIES.rank(9)]);
  await expect(page.getByRole('link', { name: /My station.*2 rewards to open/ })).toBeVisible();
  await expectToWorkAtAnySize(page, page.getByTestId('more'), page.getByRole('link', { name: 'Survival' }));
  await page.getByRole('link', { name: 'Sprint' }).click();
  await expect(page.getByRole('radio', { name: /^Hard/ })).toBeChecked();
  await page.getByTestId('start').click();
  await expectValue(page, 'mode', 'sprint');
});

test('an age is given by the arrows or a digit, while the focus waits on Start', async ({ page }) => {
  await openVoyage(page, '/mission', {}, []);
  await expect(page.getByTestId('start')).toBeFocused();
  for (const [key, age] of [
    ['ArrowRight', 5],
    ['ArrowRight', 6],
    ['9', 9],
    ['1', 11],
    ['0', 10],
  ]) {
    await page.keyboard.press(key);
    await expectValue(page, 'age', age);
  }
  await expect(page.getByTestId('start')).toBeFocused();
});

test('Enter launches after an age is clicked', async ({ page }) => {
  await openVoyage(page, '/mission', {}, []);
  await page.getByTestId('age').getByRole('radio', { name: '9', exact: true }).check();
  await page.keyboard.press('Enter');
  await expectValue(page, 'stage', 'approach');
});

test('home comes to rest, with a crew, an egg and a guardian on it', async ({ page }) => {
  await openVoyageOf(page, '/home', { age: 9, days: 3 });
  await page.getByTestId('next-planet').waitFor();
  const ends = await page.evaluate(() =>
    document.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime),
  );
  expect(ends.length).toBeGreaterThan(3);
  expect(Math.max(...ends)).toBeLessThan(30_000);
});
