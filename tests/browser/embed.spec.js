import { copyFileSync, readFileSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expectAccessible, expectToFit, expectValue } from './support/app.js';
import { expect, test } from './support/fixtures.js';
import { advance, answerProblems, catchNumbers, pressStart, useManualTime } from './support/manual-time.js';

const GAMES = [
  {
    game: 'invaders',
    params: 'op=div&calm=1&seed=1',
    shows: ['problem', /÷/],
    finish: (where) => answerProblems(where, 24),
  },
  {
    game: 'defender',
    params: 'level=4&seed=1',
    shows: ['level', 4],
    finish: (where) => catchNumbers(where, 20),
  },
];

function listRequests(page) {
  const urls = [];
  page.on(
    'request',
    (request) => request.url().startsWith('data:') || urls.push(request.url().replace(/#.*/, '')),
  );
  return urls;
}

for (const { game, params, shows, finish } of GAMES) {
  const file = `dist/embed/${game}.html`;

  test(`${game} is one small file that plays to its end from disk, with no request`, async ({
    page,
  }, testInfo) => {
    expect(statSync(file).size).toBeLessThanOrEqual(500_000);
    const copy = pathToFileURL(testInfo.outputPath('game.html'));
    copyFileSync(file, copy);
    const requests = listRequests(page);
    await page.setViewportSize({ width: 480, height: 600 });
    await useManualTime(page);
    await page.goto(`${copy}#?${params}`);
    await expectAccessible(page);
    await pressStart(page);
    await expectValue(page, ...shows);
    await finish(page);
    await advance(page, 2);
    await expectValue(page, 'result', 'won');
    await expect(page.getByTestId('result')).not.toContainText(/rank|badge/i);
    expect(requests).toEqual([copy.href]);
  });

  test(`${game} plays in a sandboxed frame 320 px wide, and leaves the page around it alone`, async ({
    page,
    site,
  }) => {
    const source = `${site.url}embed/${game}.html`;
    const body = `<input autofocus><iframe src="${source}#?${params}" sandbox="allow-scripts" width="320" height="480" style="border:0"></iframe><div style="height:4000px"></div>`;
    await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body }));
    const requests = listRequests(page);
    await useManualTime(page);
    // Playwright scrolls the page itself when it finds a button in mid-animation.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('./host.html');
    const frame = page.frames()[1];
    await expect(frame.getByTestId('start')).toBeVisible();
    await expect(page.locator('input')).toBeFocused();
    await expectToFit(frame);

    const scrollingKeys = ['ArrowDown', 'PageDown', 'End', 'Space'];
    await pressStart(frame);
    await page.locator('input').click();
    await frame.getByRole('button', { name: 'Keep playing' }).click();
    for (const key of [...scrollingKeys, 'p']) await page.keyboard.press(key);
    await expect(frame.getByTestId('paused')).toBeVisible();
    for (const key of ['q', 'Enter']) await page.keyboard.press(key);
    await pressStart(frame);
    await finish(frame);
    await advance(frame, 2);
    await expectValue(frame, 'result', 'won');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(requests).toEqual([`${site.url}host.html`, source]);
  });
}

test('the app offers the snippet and the file', async ({ page, site }) => {
  await page.goto('./#/settings');
  await page.getByRole('link', { name: 'Put a game on a web page' }).click();
  expect(await page.getByRole('textbox').last().inputValue()).toContain(
    `<iframe src="${site.url}embed/defender.html"`,
  );
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download the file' }).last().click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(
    readFileSync('dist/embed/defender.html', 'utf8'),
  );
});

test('a download that fails says so, even where the browser thinks that it is online', async ({
  page,
  context,
}) => {
  await page.goto('./#/embed');
  await context.route('**/embed/*.html', (route) => route.abort());
  await page.getByRole('link', { name: 'Download the file' }).first().click();
  await expect(page.getByRole('alert')).toContainText('It needs a connection');
});

test.describe('on a phone on its side', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true });

  test('the snippet fits, shows its note, and lets the page scroll outside play', async ({ page }) => {
    await page.goto('./#/embed');
    const snippet = await page.getByRole('textbox').first().inputValue();
    const body = `<div style="height:200px"></div>${snippet}<div style="height:4000px"></div>`;
    await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto('./host.html');
    const frame = page.frames()[1];
    const note = frame.getByTestId('save-warning');
    await expect(frame.getByTestId('start')).toBeVisible();
    expect((await page.locator('iframe').boundingBox()).height).toBeLessThan(390);
    await note.click({ trial: true });

    async function expectToScrollThePage() {
      await page.evaluate(() => scrollTo(0, 0));
      await page.mouse.move(400, 330);
      await expect
        .poll(() => page.mouse.wheel(0, 400).then(() => page.evaluate(() => scrollY)))
        .toBeGreaterThan(0);
    }
    await expectToScrollThePage();
    // A click can miss a frame that the wheel is still moving.
    await frame.getByTestId('start').press('Enter');
    await frame.getByTestId('touch-pause').dispatchEvent('click');
    await frame.getByTestId('paused').waitFor();
    await expectToScrollThePage();
  });
});
