import { expectAccessible, expectValue } from './support/app.js';
import { button, downloadFrom, openSection, openWithClass, valuesOf } from './support/classroom.js';
import { AT_A_PUBLIC_NAME, expect, test } from './support/fixtures.js';
import { fly, useMissionPlayer } from './support/mission.js';

test.use({ ...AT_A_PUBLIC_NAME, viewport: { width: 390, height: 844 } });

test('a group’s weekly mission goes home by code, and comes back in a report @thorough', async ({
  page,
  browser,
}) => {
  await openWithClass(page);
  await openSection(page, 'Assignments');
  await button(page, 'New assignment').click();
  await expect(page.getByRole('radio', { name: 'Daily mission' })).toBeChecked();
  await button(page, 'New group').click();
  await page.getByLabel('Group name').fill('Owls');
  for (const name of ['Priya', 'Omar']) await page.getByRole('checkbox', { name }).check();
  await button(page, 'Save').click();
  await expectAccessible(page);
  await button(page, 'Assign').click();
  const link = await page.getByTestId('share-link').inputValue();
  const shared = new URL(await page.getByTestId('share-classroom').getAttribute('href'));
  expect(shared.origin + shared.pathname).toBe('https://classroom.google.com/share');
  expect(Object.fromEntries(shared.searchParams)).toEqual({
    url: link,
    title: 'Daily mission',
    itemtype: 'assignment',
  });
  await page.keyboard.press('Escape');
  await expect(page.getByRole('paragraph').filter({ hasText: 'Owls (Room 4)' })).toBeVisible();

  await openSection(page, 'Cards');
  const card = await page.locator('[data-testid=card][data-value="Priya Nair"]').getAttribute('data-link');
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('.print-sheet .qr-code')).toHaveCount(8);

  const home = await browser.newPage({ serviceWorkers: 'block' });
  await useMissionPlayer(home);
  await home.goto(card);
  await home.getByTestId('save-student').click();
  await home.getByRole('link', { name: /Today’s mission/ }).waitFor();
  await home.goto(link);
  await expect(home.getByTestId('assignment')).toContainText('0 of 4 days this week');
  await home.getByRole('link', { name: /Today’s mission/ }).click();
  await home.getByTestId('start').waitFor();
  await fly(home);
  await home.goto(link.replace(/#.*/, '#/home'));
  await expectValue(home, 'assignment', 1);
  await home.goto(link.replace(/#.*/, '#/hand-in'));
  await page.goto(await home.getByTestId('share-link').inputValue());
  await home.close();

  await openSection(page, 'Assignments');
  await page.getByText(/1 of 2 have played this week.*Days done so far: 1 of 8/).click();
  await expect.poll(() => valuesOf(page, 'week-row')).toEqual(['Omar Haddad', 'Priya Nair']);
  await expect(page.getByTestId('week-row').locator('td')).toHaveText(['0', '1']);

  await openSection(page, 'Classes');
  expect(String(await downloadFrom(button(page, 'Download CSV')))).toMatch(/\nRoom 4,8,[1-8],/);
  await expectAccessible(page);
  await page.getByTestId('school-row').getByRole('button').click();
  await expect(page.locator('section', { hasText: /^Took part \(/ })).toContainText('Priya Nair');
  await page.keyboard.press('Escape');

  await openSection(page, 'Overview');
  await page.getByTestId('class-row').first().waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
