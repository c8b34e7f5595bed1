import { FACTS } from '../../src/learning/facts.ts';
import { ENTRIES } from '../../src/voyage/log.ts';
import { expectValue, valueOf } from './support/app.js';
import { playUntil } from './support/arcade.js';
import { expect, test } from './support/fixtures.js';
import { filmAnimations, filmPlay, flashesIn, GRID, RATE } from './support/flashes.js';
import { NOW } from './support/history.js';
import { play } from './support/manual-time.js';
import { useMissionPlayer } from './support/mission.js';
import { knowing, openVoyage } from './support/voyage.js';

test.use({ viewport: { width: 512, height: 384 } });

// Sparks fly at random, and the film should be the same each time.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    let state = 1;
    Math.random = () => (state = (state * 16807) % 2147483647) / 2147483647;
  }),
);

/** Something must have flashed, or the film shows nothing. */
function expectSafe(frames, scene) {
  const flashes = flashesIn(frames);
  expect(flashes).toBeGreaterThan(0);
  expect.soft(flashes, scene).toBeLessThanOrEqual(3);
}

test('every guardian fight, with its star blasts and its fall, flashes at most three times a second @thorough', async ({
  page,
}) => {
  await play(page, 'invaders?mode=endless&op=mul&difficulty=hard&seed=1');
  const fought = [];
  for (const nextLevel of [2, 3, 4, 5, 6]) {
    await playUntil(page, 'wave', 3);
    const film = await filmPlay(page, `[data-testid=level][data-value="${nextLevel}"]`);
    fought.push(await valueOf(page, 'wave-kind'));
    expectSafe(film, fought.at(-1));
    // These levels open with a swoop, whose whole flock flies in at once.
    if (nextLevel >= 5) expectSafe(await filmPlay(page, '[data-testid=wave][data-value="2"]'), 'swoop');
  }
  expect(fought.sort()).toEqual(['crab', 'dragon', 'jelly', 'kraken', 'robot']);
});

test('so does a swoop whose star blast clears the field @thorough', async ({ page }) => {
  await play(page, 'invaders?mode=sprint&op=mul&difficulty=hard&seed=1');
  await playUntil(page, 'clock', 58);
  expectSafe(await filmPlay(page, '[data-testid=clock][data-value="48"]'));
  await expectValue(page, 'lives', 3);
});

// The run's picture is at its busiest when answers come just at its tempo, which is every 28 frames.
for (const [family, creature, frames] of [
  ['mul-7', 'creature-6', 28],
  ['mul-7', 'creature-6', 15],
  ['mul-7', 'creature-0', 8],
  ['mul-7', 'creature-7', 4],
  ['mul-7', 'creature-11', 1],
  ['mul-6', 'creature-10', 28],
  ['mul-6', 'creature-6', 3],
])
  test(`so does a run to ${family}, at an answer every ${frames} frames and with its wing mate's power @thorough`, async ({
    page,
  }) => {
    await page.clock.setFixedTime(NOW);
    // The run's seed is drawn from here.
    await page.addInitScript(() => {
      crypto.getRandomValues = (numbers) =>
        Object.assign(
          numbers,
          numbers.map(() => Math.random() * 2 ** 32),
        );
    });
    await useMissionPlayer(page);
    const crew = [ENTRIES.egg(creature, 0), ENTRIES.mate(creature)];
    await openVoyage(
      page,
      '/mission',
      { families: [family], schoolYear: 4 },
      knowing(FACTS.mul.slice(0, 24)),
      crew,
    );
    await page.getByTestId('start').click();
    await page.locator('canvas[width]').waitFor();
    await page.evaluate((framesApart) => {
      let frame = 0;
      window.playRun = () => ++frame % framesApart === 0 && window.respond(window.look(), true);
    }, frames);
    for (const stage of ['assault', 'guardian'])
      expectSafe(
        await filmPlay(page, `[data-testid=stage][data-value=${stage}]`, 'playRun'),
        `before the ${stage}`,
      );
    expectSafe(await filmPlay(page, '[data-testid=result]', 'playRun'), 'guardian');
  });

test('a strobe of red is caught, though its luminance hardly changes', () => {
  const frameOf = (colour) => Buffer.alloc(4 * GRID.width * GRID.height, Buffer.from([...colour, 255]));
  const strobe = Array.from({ length: RATE }, (_, frame) =>
    frameOf(frame % 6 < 3 ? [200, 0, 0] : [98, 98, 98]),
  );
  expect(flashesIn(strobe)).toBeGreaterThan(3);
});

test('so does a reveal, and a strobe in its place is caught @thorough', async ({ page }) => {
  await openVoyage(page, '/station', {}, knowing(FACTS.mul), [ENTRIES.rank(9)]);
  await page.getByRole('button', { name: /rewards to open/ }).click();
  await page.getByTestId('prize').first().dispatchEvent('click');
  const stage = page.locator('.reveal-stage');
  await stage.waitFor();
  expectSafe(await filmAnimations(page, 2.2));

  await stage.evaluate((element) =>
    element.animate({ background: ['#fff', '#000', '#fff'] }, { duration: 250, iterations: Infinity }),
  );
  expect(flashesIn(await filmAnimations(page, 1.1))).toBeGreaterThan(3);
});
