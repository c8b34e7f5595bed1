import { addStudent, expectAccessible } from './support/app.js';
import { expect, test } from './support/fixtures.js';
import { openAs } from './support/history.js';

test('a pilot cannot be given a namesake’s picture, when made or when renamed', async ({ page }) => {
  const looks = () => page.getByTestId('student').evaluateAll((cards) => cards.map((card) => card.innerHTML));
  await openAs(page, '/', { name: 'Sam', avatar: 1 });
  await page.getByTestId('add-student').click();
  await page.getByTestId('student-name').fill('sam');
  await page.getByRole('radio', { name: 'Frog' }).check();
  await page.getByTestId('save-student').click();
  await expect(page.getByRole('alert')).toContainText('Pick another picture');

  await page.getByTestId('student-name').fill('Sal');
  await page.getByTestId('save-student').click();
  await page.goto('./?again#/settings');
  await page.getByRole('button', { name: 'Change name or picture' }).click();
  await page.getByTestId('student-name').fill('Sam');
  await expect(page.getByRole('radio', { name: 'Frog' })).not.toBeChecked();
  await page.getByTestId('save-student').click();
  await page.goto('./?again#/');
  await expect(page.getByTestId('student')).toHaveText(['Sam', 'Sam']);
  expect(new Set(await looks()).size).toBe(2);
});

test('the picker, and the pages opened from it, leave the last child’s settings behind', async ({ page }) => {
  const root = page.locator('html');
  await openAs(page, '/home', { language: 'es', largeText: true, highContrast: true });
  await expect(root).toHaveAttribute('lang', 'es');
  await page.goto('./?again#/');
  await page.getByRole('link', { name: 'Privacy' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/Privacy/);
  await page.getByRole('link', { name: 'Back' }).click();
  await page.reload();
  await expect(page.getByText('Who is playing?')).toBeVisible();
  await expect(root).not.toHaveClass(/large-text|high-contrast/);
  await page.getByTestId('student').click();
  await expect(root).toHaveAttribute('lang', 'es');
  await expect(root).toContainClass('large-text high-contrast');
});

test('with a PIN set, each new pilot needs it, and picking one does not', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('fact-fleet:device:1', '{"pin":"2468"}'));
  await page.goto('./');
  await page.getByTestId('add-student').click();
  await expect(page.getByLabel('Grown-up’s PIN')).toBeFocused();
  await page.keyboard.type('1111\n');
  await expect(page.getByRole('alert')).toHaveText('That is not the PIN.');
  await expectAccessible(page);
  await page.keyboard.type('2468\n');
  await expect(page.getByTestId('student-name')).toBeFocused();
  await page.keyboard.type('Ana\n');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Ana');

  await page.goBack();
  await page.getByTestId('add-student').click();
  await expect(page.getByLabel('Grown-up’s PIN')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByTestId('student').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Ana');
});

test('Back from Privacy leads to where the reader came from', async ({ page }) => {
  await page.goto('./');
  await addStudent(page, 'Ana');
  for (const address of ['#/settings', '#/']) {
    await page.goto(`./${address}`);
    await page.getByRole('link', { name: 'Privacy' }).click();
    await expect(page.locator('.privacy')).toBeVisible();
    await page.getByRole('link', { name: 'Back' }).click();
    expect(new URL(page.url()).hash).toBe(address);
  }
});

test('"Type a name first." goes once a name is typed', async ({ page }) => {
  await page.goto('./');
  await page.getByTestId('add-student').click();
  await page.getByTestId('save-student').click();
  await expect(page.getByText('Type a name first.')).toBeVisible();
  await expect(page.getByTestId('student-name')).toBeFocused();
  await page.getByTestId('student-name').fill('A');
  await expect(page.getByText('Type a name first.')).toHaveCount(0);
});
