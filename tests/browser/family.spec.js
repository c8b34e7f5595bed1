import decodeQR from 'qr/decode.js';
import sharp from 'sharp';
import { FACTS } from '../../src/learning/facts.ts';
import { backupOf, FRIDAY, itemsOf, roundsOf, studentOf, typedRound } from '../unit/classroom/school.js';
import { addStudent, expectAccessible, expectToFit, expectValue, SIZES } from './support/app.js';
import { button, chooseFile, confirmImport, downloadFrom, openSection } from './support/classroom.js';
import { AT_A_PUBLIC_NAME, expect, test } from './support/fixtures.js';

test.use({ ...AT_A_PUBLIC_NAME, timezoneId: 'UTC' });

const pagesOn = async (page, format) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

async function scan(code) {
  const svg = await code.evaluate((element) => new XMLSerializer().serializeToString(element));
  const { data, info } = await sharp(Buffer.from(svg), { density: 288 })
    .raw()
    .toBuffer({ resolveWithObject: true });
  return decodeQR({ ...info, data });
}

test('a parent sees the week, and reports and letters print in each family’s language', async ({ page }) => {
  const [ana, omar] = [studentOf(1, { name: 'Ana', schoolYear: 2 }), studentOf(2, { name: 'Omar' })];
  const rounds = [
    ...roundsOf(ana, { days: 8, perDay: 60, lastDay: 31, facts: FACTS.mul.slice(12, 36) }),
    typedRound(ana, { right: ['7 × 8'] }),
  ];
  await page.clock.setFixedTime(FRIDAY);
  await page.addInitScript(() => (window.print = () => {}));
  await page.goto('./#/teacher');
  await chooseFile(page, 'backup-file', backupOf([...itemsOf(ana, rounds), ...itemsOf(omar)]));
  await confirmImport(page);

  const panels = page.getByTestId('class-row');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('For parents');
  await expect(panels.first()).toContainText('Played on 1 of the last 7 days');
  await expect(panels.first().getByTestId('next-family')).toHaveCount(3);
  await expect(panels.first()).toContainText(
    /Ana is secure in \d+ of the 35 families of facts that schools usually begin by age 7/,
  );
  await expect(panels.last()).toContainText('Omar has not played yet.');
  await expect(page.getByTestId('roster-file')).toBeAttached();
  await expect(page.getByText('Import a class list')).toBeHidden();
  await page.setViewportSize(SIZES[0]);
  await expectToFit(page);
  await expectAccessible(page);

  await button(page, 'Print a report').first().click();
  await expect(page.locator('.sheet-report')).toContainText('Last played on 18 December 2026');
  await expect(page.locator('.sheet-report')).not.toContainText(/Today|Yesterday/);
  await expect(page.locator('.sheet-report').getByTestId('next-family')).toHaveCount(3);

  await page.getByRole('link', { name: 'Tools for a class' }).click();
  await openSection(page, 'Print');
  await button(page, 'Letters home').click();
  await page.getByLabel('Set all to').selectOption({ label: 'Español' });
  await page.getByRole('combobox', { name: 'Omar' }).selectOption({ label: 'العربية' });
  for (const [name, sheet] of [
    ['Print 2 letters', '.sheet-letter'],
    ['Print 2 reports', '.sheet-report'],
  ]) {
    await button(page, name).click();
    await expect(page.locator(`${sheet}[lang=es][dir=ltr]`)).toContainText(/Tengo un código|Lo siguiente/);
    await expect(page.locator(`${sheet}[lang=ar][dir=rtl]`)).toContainText('Omar');
    expect([await pagesOn(page, 'A4'), await pagesOn(page, 'Letter')]).toEqual([2, 2]);
  }
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('a letter’s code opens a new phone in the family’s language, and leaves the teacher’s alone @thorough', async ({
  page,
  browser,
}) => {
  await page.addInitScript(() => (window.print = () => {}));
  await page.goto('./#/teacher/students');
  await chooseFile(page, 'backup-file', backupOf(itemsOf(studentOf(1, { name: 'Omar', className: '3B' }))));
  await confirmImport(page);
  await openSection(page, 'Print');
  await button(page, 'Letter home').click();
  await page.getByRole('combobox', { name: 'Omar' }).selectOption({ label: 'العربية' });
  await button(page, 'Print the letter').click();
  const link = await scan(page.locator('.sheet-letter .qr-code'));

  const phone = await browser.newPage();
  for (const [device, language] of [
    [phone, 'ar'],
    [page, 'en'],
  ]) {
    await device.goto(link);
    await device.getByTestId('save-student').click();
    await device.getByTestId('more').waitFor();
    await expect(device.locator('html')).toHaveAttribute('lang', language);
  }
  await phone.close();
});

test('a class opens on its tools, and a child who came by their card opens on the parents’ page @thorough', async ({
  page,
  browser,
}) => {
  await page.goto('./#/teacher');
  await chooseFile(page, 'backup-file', backupOf(itemsOf(studentOf(1, { className: '3B' }))));
  await confirmImport(page);
  await openSection(page, 'Cards');
  const home = await (await browser.newContext()).newPage();
  await home.goto(await page.getByTestId('card').getAttribute('data-link'));
  await home.getByTestId('save-student').click();
  await home.goto('./#/teacher');
  await button(home, 'Settings').click();
  await home.getByRole('radio', { name: '11', exact: true }).check();
  await expectValue(home, 'tonight', /×/);
  await home.context().close();
});

test('a school’s file for one child leaves a parent’s phone on the parents’ page @thorough', async ({
  page,
}) => {
  const ana = studentOf(1, { name: 'Ana', className: '3B' });
  await page.goto('./');
  await addStudent(page, 'Ana');
  await page.goto('./#/teacher');
  await page.getByLabel('Bring progress here').setInputFiles({
    name: 'ana.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(backupOf(itemsOf(ana, roundsOf(ana)))),
  });
  await confirmImport(page);
  await page.getByTestId('join-child').click();
  await expect(page.getByTestId('class-row')).toHaveAttribute('data-answers', '30');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('For parents');
});

test('progress goes to a new phone by the share sheet or a file, and a child made on both becomes one @thorough', async ({
  page,
  browser,
}) => {
  const ana = studentOf(1, { name: 'Ana' });
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => void (window.shared = [file.type, await file.text()]);
  });
  await page.goto('./#/teacher');
  await expect(page.getByTestId('new-device')).toBeVisible();
  await expect(page.getByTestId('place')).toHaveCount(0);
  await expectAccessible(page);
  await chooseFile(page, 'backup-file', backupOf(itemsOf(ana, roundsOf(ana))));
  await confirmImport(page);
  await page.getByTestId('send-progress').click();
  await page.getByTestId('share-progress').click();
  const file = await downloadFrom(page.getByTestId('save-progress'));
  expect(await page.evaluate(() => window.shared)).toEqual(['text/plain', String(file)]);
  await expectAccessible(page);
  expect(await scan(page.locator('.qr-code'))).toMatch(/#\/teacher\?parent$/);

  const phone = await browser.newPage();
  await phone.goto('./');
  await addStudent(phone, 'ana');
  await phone.goto('./#/teacher');
  const bring = async () => {
    await phone
      .getByLabel('Bring progress here')
      .setInputFiles({ name: 'progress.txt', mimeType: 'text/plain', buffer: file });
    await confirmImport(phone);
  };
  await bring();
  await expect(phone.getByTestId('class-row')).toHaveCount(2);
  await expectAccessible(phone);
  await phone.getByTestId('join-child').click();
  await bring();
  await expect(phone.getByTestId('class-row')).toHaveAttribute('data-answers', '30');
  await expectValue(phone, 'since-start', '0');
  await expect(phone.getByTestId('same-child')).toHaveCount(0);
  await phone.close();
});
