import { range } from '../../src/core/numbers.ts';
import { workbookOf } from '../unit/classroom/roster/lists.js';
import { expectAccessible, expectToFit } from './support/app.js';
import { button, chooseFile, confirmImport, openWithClass, valuesOf } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { expectLegible } from './support/legibility.js';

const preview = (page, list) => chooseFile(page, 'roster-file', list);
const rowOf = (page, name) => page.getByTestId('roster-row').filter({ hasText: name });
const expectTally = (page, tally) => expect(page.locator('.roster-tally b')).toHaveText(tally);

async function importList(page, list) {
  await preview(page, list);
  await confirmImport(page);
}

test.beforeEach(({ page }) => page.goto('./#/teacher'));

test('the preview shows each change, and a row can be edited, left out or matched', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await importList(page, 'ID,Name,Class\n101,Al Wu,3A\n102,Bo Li,3A\n103,Cy Oz,3A\n104,Peggy Ng,3A');
  await page.reload();
  await preview(
    page,
    'ID,Name,Class\n101,Al Wu,3a\n102,Bo Paz,3a\n103,Cy Oz,3B\n,Margaret Ng,3a\n,Ana Gil Sol,3a\n,Ed Yu,3a',
  );
  await expectTally(page, ['3 new', '1 the same', '1 renamed', '1 moved', '1 no longer listed']);
  await expectAccessible(page);
  await expectToFit(page);
  await expectLegible(page);

  await button(page, 'Gil Sol').click();
  await expect(rowOf(page, 'Ana').locator('b')).toHaveText('Gil Sol');
  await rowOf(page, 'Ed Yu').click();
  await button(page, 'Leave out').click();
  await expect(page.getByTestId('left-out-row')).toHaveText(/Ed Yu.*left out by you/);
  await rowOf(page, 'Margaret').click();
  await page.getByLabel('Who is this?').selectOption('Peggy Ng (3A · 104)');
  const given = page.getByRole('textbox', { name: 'Given name' });
  await given.fill('');
  await expect(page.getByText('Type a given name.')).toBeVisible();
  await expectAccessible(page);
  await given.fill('Meg');
  await given.press('Enter');
  await expectTally(page, ['1 new', '1 the same', '2 renamed', '1 moved']);
  await confirmImport(page);
  await expect.poll(() => valuesOf(page, 'class-row')).toHaveLength(5);
  await expect(page.getByTestId('class-row')).toContainText([
    'Al Wu',
    'Ana Gil Sol',
    'Bo Paz',
    'Cy Oz',
    'Meg Ng',
  ]);
});

test('a large workbook is read', async ({ page }) => {
  // A sheet this large is one that the reader would otherwise unpack in a worker.
  const rows = range(1, 200).map((n) => [`Pilot${n}`, 'Lee', 'A note. '.repeat(400)]);
  await preview(page, workbookOf({ Owls: [['First name', 'Last name', 'Notes'], ...rows] }));
  await expect(page.getByTestId('roster-row')).toHaveCount(200);
});

test('a guess at the columns is shown with a sample, and what Excel hides can be taken in', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const rows = [
    ['Wu', 'Al', '3A'],
    ['Li', 'Bo', '3A'],
    ['Oz', 'Cy', '3B'],
  ];
  await preview(page, workbookOf({ Sheet1: { rows, hiddenRows: [3] } }));
  const guess = page.getByTestId('roster-guess');
  await expect(guess.getByTestId('roster-column').first().getByRole('listitem')).toHaveText([
    'Wu',
    'Li',
    'Oz',
  ]);
  await guess.getByLabel('Column 1').selectOption('Family name');
  await guess.getByLabel('Column 2').selectOption('Given name');
  await expect(page.getByTestId('roster-row')).toHaveText(['Al Wu', 'Bo Li']);
  await expect(page.getByTestId('left-out-row')).toHaveText(/Oz Cy.*hidden in Excel/);
  await expectAccessible(page);
  await expectToFit(page);
  await page.getByRole('switch', { name: 'Read 1 hidden row' }).check();
  await expect(page.getByTestId('roster-row')).toHaveText(['Al Wu', 'Bo Li', 'Cy Oz']);
});

test('letters that look wrong can be read in another encoding', async ({ page }) => {
  await preview(page, [0xa3, 0x75, 0x63, 0x6a, 0x61]);
  await expect(page.getByTestId('roster-letters').getByRole('option').nth(2)).toHaveText(
    /Łucja.*windows-1250/,
  );
  await page.getByLabel('If letters look wrong').selectOption({ index: 2 });
  await expect(page.getByTestId('roster-row')).toHaveText('Łucja');
  await expect(page.getByLabel('If letters look wrong')).toBeFocused();
});

test('a new year moves children up with their progress, and one who left is not doubled on return', async ({
  page,
}) => {
  await openWithClass(page);
  const answers = () =>
    page.getByTestId('class-row').filter({ hasText: 'Ana Núñez' }).getAttribute('data-answers');
  const before = await answers();
  expect(Number(before)).toBeGreaterThan(0);
  const list = "Room 5\nANA NUNEZ\nBen O'Hara\nSam Lee\nSam Long\nOmar Haddad\nPriya Nair";
  await preview(page, list);
  await expectTally(page, ['6 moved', '2 no longer listed']);
  await page.getByRole('switch', { name: 'Archive all 2' }).check();
  await page.getByTestId('confirm-import').dblclick();
  await expect(page.getByTestId('class-row')).toHaveCount(6);
  expect(await answers()).toBe(before);

  await page.reload();
  await preview(page, `${list}\nMei Zhao`);
  await expectTally(page, ['6 the same', '1 moved', '1 back from the archive']);
  await rowOf(page, 'Sam Long').click();
  await page.getByRole('textbox', { name: 'Given name' }).fill('Sammy');
  await page.getByRole('textbox', { name: 'Class' }).fill('Owls');
  await button(page, 'Done').click();
  await confirmImport(page);
  await preview(page, `${list}\nMei Zhao`);
  await expectTally(page, ['7 the same']);
  await expect(rowOf(page, 'Sammy Long')).toBeVisible();
});

test('a list’s year is shown and kept, so that the desk does not ask for it', async ({ page }) => {
  await preview(page, 'Name,Year group,Class\nAl Wu,3,Oak\nBo Li,,Elm');
  await expect(page.getByRole('button', { name: /Al Wu/ })).toContainText('Year 3 / Grade 2');
  await confirmImport(page);
  await page.goto('./#/teacher/overview');
  await expect(page.getByTestId('class-years').getByRole('combobox')).toHaveAccessibleName(/Elm/);
});
