import { backupOf as fileOfSchool, simulateSchool } from '../../scripts/simulate/school.ts';
import {
  backupOf,
  DAY_MS,
  FRIDAY,
  itemsOf,
  studentOf,
  tablesPractice,
  TODAY,
} from '../unit/classroom/school.js';
import { expectAccessible, expectToFit } from './support/app.js';
import { button, choose, chooseFile, confirmImport, openSection, valuesOf } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { childFrom } from './support/worked-out.js';

const missing =
  (...tables) =>
  (left, right) =>
    tables.includes(left) && right > 2 && right !== 10;
const CHILDREN = [
  ['Ana', '4A', missing(6, 8)],
  ['Ben', '4B', missing(6, 8)],
  ['Cy', '4A', (left, right) => left * right === 56],
  ['Dee', '4A'],
];

async function openWith(page, file) {
  await page.clock.setFixedTime(FRIDAY);
  await page.addInitScript(() => (window.print = () => {}));
  await page.goto('./#/teacher/overview');
  await chooseFile(page, 'backup-file', file);
  await confirmImport(page);
  await page.getByTestId('family-cell').first().waitFor();
}

const yearGroup = (children = CHILDREN) =>
  backupOf(
    children.flatMap(([name, className, isMissed], index) => {
      const student = studentOf(index, { name, familyName: '', className });
      return itemsOf(student, isMissed ? tablesPractice(student, isMissed) : []);
    }),
  );

async function pagesOf(page, control) {
  await control.click();
  return (await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g).length;
}

test('one press makes those who are stuck a group across classes, with its own grid and work', async ({
  page,
}) => {
  await openWith(page, yearGroup());
  expect(await valuesOf(page, 'needs-help')).toEqual(['Ana', 'Ben', 'Dee']);
  await expect(page.getByTestId('needed-families').first()).toContainText(
    /The 6 and 8 tables.*nearby fact’s answer: said \d+/,
  );

  await expect(page.getByTestId('make-group')).toBeInViewport({ ratio: 1 });
  await page.getByTestId('make-group').dblclick();
  await choose(page, 'The 6 and 8 tables (4A, 4B)');
  await expect(page.getByTestId('chosen').locator('optgroup option')).toHaveCount(1);
  await page.reload();
  await expect.poll(() => valuesOf(page, 'class-row')).toEqual(['Ana', 'Ben']);
  await expect(page.getByTestId('group-progress')).toContainText('keep to the 6 and 8 tables');
  await expect(page.getByTestId('assignment-progress')).toContainText('Daily mission');

  await page.goto('./#/');
  await button(page, 'Ben').click();
  await expect(page.getByTestId('assignment')).toHaveCount(1);
});

test('names pasted with no class get a year, so that no child is asked their age', async ({ page }) => {
  await page.goto('./#/teacher/overview');
  await chooseFile(page, 'roster-file', 'Ana Gil\nBo Li');
  await confirmImport(page);
  await page.getByTestId('class-years').getByRole('combobox').selectOption('Year 4 / Grade 3 (from age 8)');
  await button(page, 'Set the year').click();
  await expect(page.getByTestId('class-years')).toHaveCount(0);

  await page.locator('[data-testid=family-heading][data-value=mul-3]').click();
  await page.getByRole('checkbox', { name: 'Ana Gil' }).check();
  await button(page, 'Make a group').click();
  await choose(page, '3 times table (My class)');
  await expect.poll(() => valuesOf(page, 'class-row')).toEqual(['Ana Gil']);

  await page.goto('./#/?next=/mission');
  await button(page, 'Bo').click();
  await page.getByTestId('start').waitFor();
  await expect(page.getByTestId('age')).toHaveCount(0);
});

test('the grid of a simulated class agrees with its answers, and its strugglers head the list @thorough', async ({
  page,
}) => {
  const school = simulateSchool({ ages: [8], classSize: 6, weeks: 3, lastDay: TODAY - 1, seed: 1 });
  await openWith(page, fileOfSchool(school));
  const nameOf = ({ name, familyName }) => `${name} ${familyName}`;
  const rowOf = (truth) => page.locator(`[data-testid=class-row][data-value="${nameOf(truth)}"]`);
  const children = school.students.map(({ truth, rounds }) => ({
    ...truth,
    played: rounds(),
    secure: childFrom(rounds(), TODAY).secureOn(TODAY),
  }));

  for (const name of ['Add', 'Subtract', 'Multiply', 'Divide']) {
    await page.locator('.overview-views').getByRole('radio', { name }).check();
    const ids = await valuesOf(page, 'family-heading');
    await expect(page.getByTestId('family-total')).toHaveText(
      ids.map((id) => String(children.filter(({ secure }) => secure.includes(id)).length)),
    );
    for (const child of children) {
      const secure = rowOf(child).locator('[data-standing=secure]');
      expect(await secure.evaluateAll((cells) => cells.map(({ dataset }) => dataset.value))).toEqual(
        ids.filter((id) => child.secure.includes(id)),
      );
    }
  }

  await page.getByRole('radio', { name: 'Practice' }).check();
  for (const child of children) {
    const answers = child.played.flatMap((round) => round.answers);
    const dayOf = ({ at }) => Math.floor(at / DAY_MS);
    const lastDays = [...new Set(answers.map(dayOf))].sort((a, b) => a - b).slice(-5);
    const tries = answers.filter((one) => lastDays.includes(dayOf(one)) && !one.retry && one.how !== 'shown');
    const accuracy = Math.round((100 * tries.filter(({ correct }) => correct).length) / tries.length);
    await expect(rowOf(child)).toHaveAttribute(
      'data-answers',
      String(answers.filter(({ how }) => how !== 'shown').length),
    );
    await expect(rowOf(child).locator('[data-label=Accuracy]')).toHaveText(`${accuracy}%`);
    await expect(rowOf(child).locator('[data-label="Families secure"]')).toHaveText(
      String(child.secure.length),
    );
  }

  // A child who counts on their fingers lacks as much as one who struggles, so either may be first.
  const listed = (await valuesOf(page, 'needs-help')).map((name) =>
    children.find((one) => nameOf(one) === name),
  );
  expect(
    listed
      .slice(0, 2)
      .map(({ ability }) => ability)
      .sort(),
  ).toEqual(['counting', 'struggling']);
  async function namedFor(child) {
    const entry = page.locator(`[data-testid=needs-help][data-value="${nameOf(child)}"]`);
    return (await entry.getByTestId('needed-families').getAttribute('data-value')).split(' ');
  }
  const [struggler, counter] = ['struggling', 'counting'].map((kind) =>
    listed.find(({ ability }) => ability === kind),
  );
  const named = await namedFor(struggler);
  expect(named.filter((id) => struggler.lacks.includes(id)).length).toBeGreaterThan(named.length / 2);
  for (const child of [struggler, counter])
    for (const id of await namedFor(child)) expect(child.recall[id], id).toBeLessThan(0.9);
});

test('each sheet keeps to its pages, for the longest names and widest sums @thorough', async ({ page }) => {
  const children = Array.from({ length: 10 }, (_, place) => [
    `${'Wilhelmina '.repeat(4)}${place}`,
    '4A',
    missing(6, 8),
  ]);
  await openWith(page, yearGroup(children));
  expect(await pagesOf(page, button(page, '10-minute plan'))).toBe(1);
  await openSection(page, 'Print');
  await page.getByRole('checkbox', { name: /Two digits times one/ }).check();
  for (const [name, pages] of Object.entries({
    '10-minute plan': 1,
    Flashcards: 1,
    'Drill sheets': 6,
    Worksheets: 12,
  }))
    expect(await pagesOf(page, button(page, name)), name).toBe(pages);
});

test.describe('a British browser', () => {
  test.use({ locale: 'en-GB' });
  test('reads of pupils and years', async ({ page }) => {
    await page.goto('./#/teacher/students');
    await expect(page.getByRole('heading', { name: 'Add pupils' })).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText(/student/i);
    await chooseFile(page, 'roster-file', 'Ana Gil');
    await confirmImport(page);
    await openSection(page, 'Overview');
    await expect(page.getByTestId('class-years')).toContainText('Year 4 (from age 8)');
    await expect(page.getByTestId('class-years')).not.toContainText(/Grade|Kindergarten/);
  });
});

test('the class’s pages are accessible and fit a phone, in every language @thorough', async ({ page }) => {
  await openWith(page, yearGroup());
  await page.getByTestId('make-group').click();
  for (const [place, language] of ['en', 'es', 'fr', 'de', 'pt', 'ar'].entries()) {
    await page.setViewportSize(place % 2 ? { width: 360, height: 640 } : { width: 1366, height: 768 });
    await page.goto('./#/');
    await page.getByTestId('language').selectOption(language);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    for (const [name, landmark] of Object.entries({
      groups: 'group',
      print: 'family-chooser',
      overview: 'family-cell',
    })) {
      await page.goto(`./#/teacher/${name}`);
      await page.getByTestId(landmark).first().waitFor();
      await test.step(`${language} ${name}`, async () => {
        await expectAccessible(page);
        await expectToFit(page);
      });
    }
    await page.getByTestId('family-heading').first().click();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
});
