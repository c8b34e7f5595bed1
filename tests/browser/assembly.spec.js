import { backupOf, simulateSchool } from '../../scripts/simulate/school.ts';
import { expectAccessible, expectToFit, expectValue } from './support/app.js';
import { chooseFile, confirmImport, openSection } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { goTo, named } from './support/school.js';
import { childFrom } from './support/worked-out.js';

const DAY_MS = 86_400_000;
const FRIDAY = Date.UTC(2026, 11, 18) / DAY_MS;
const MONDAY = FRIDAY - 4;
const NOW = (FRIDAY + 0.9) * DAY_MS;

test.use({ timezoneId: 'UTC' });

function workedOut({ truth, rounds }) {
  const child = childFrom(rounds(), FRIDAY);
  return {
    ...truth,
    fullName: `${truth.name} ${truth.familyName}`,
    days: child.days.filter((day) => day >= MONDAY).length,
    gained: child.gainedOn(FRIDAY).length,
    awards: child.learntBy(FRIDAY).filter((id) => !child.learntBy(MONDAY - 1).includes(id)),
  };
}

const dataOf = (page, testId) =>
  page.getByTestId(testId).evaluateAll((all) => all.map(({ dataset }) => ({ ...dataset })));

test('with no server, a simulated school’s contest and honours are those that its answers give @thorough', async ({
  page,
}) => {
  const school = simulateSchool({ ages: [7, 8], classSize: 4, weeks: 3, lastDay: FRIDAY, seed: 5 });
  // One class is a child short, so that a total and a mean differ.
  school.students.pop();
  const children = school.students.map(workedOut);
  await page.clock.setFixedTime(NOW);
  await page.goto('./#/teacher');
  await chooseFile(page, 'backup-file', backupOf(school));
  await confirmImport(page);
  await openSection(page, 'Contests');
  await page.getByTestId('new-contest').click();
  await page.getByRole('radio', { name: 'This week' }).check();
  await page.getByTestId('start-contest').press('Enter');
  await expect(page.getByTestId('contest-side')).toHaveCount(2);
  await expectAccessible(page);
  await goTo(page, '/assembly');
  await page.getByTestId('most-improved').first().waitFor();

  const totals = {};
  for (const className of ['3A', '4A']) {
    const members = children.filter((child) => child.className === className);
    totals[className] = members.reduce((total, { days }) => total + days, 0);
    const side = named(page, 'contest-side', className);
    await expect(side).toHaveAttribute('data-days', String(totals[className]));
    expect(Number(await side.locator('b').textContent())).toBeCloseTo(
      totals[className] / members.length,
      0.9,
    );
  }

  const improved = await dataOf(page, 'most-improved');
  const gains = children
    .map(({ gained }) => gained)
    .filter(Boolean)
    .sort((a, b) => b - a);
  expect(improved.map(({ families }) => Number(families))).toEqual(gains.slice(0, 5));
  for (const { value, families } of improved)
    expect(children.find(({ fullName }) => fullName === value).gained).toBe(Number(families));

  const honoured = children.filter(({ awards }) => awards.length > 0);
  expect((await dataOf(page, 'award')).map(({ value, families }) => `${value}: ${families}`).sort()).toEqual(
    honoured.map(({ fullName, awards }) => `${fullName}: ${awards.join(' ')}`).sort(),
  );
  await expectAccessible(page);
  await page.keyboard.press('PageDown');
  await expect(page.getByTestId('most-improved').last()).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 360, height: 640 });
  await expectToFit(page);
  await page.evaluate(() => (window.print = () => {}));
  await page.getByTestId('print-certificates').click();
  await expect(page.getByTestId('certificate')).toHaveCount(honoured.flatMap(({ awards }) => awards).length);

  await goTo(page, '/');
  await page.getByTestId('student').filter({ hasText: children[0].name }).first().click();
  await expectValue(page, 'contest', totals['3A']);

  await page.evaluate(() => {
    const key = 'fact-fleet:device:1';
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), pin: '1234' }));
    location.hash = '/assembly';
  });
  await page.reload();
  await expect(page.locator('.pin-gate')).toBeVisible();
  await expect(page.getByTestId('most-improved')).toHaveCount(0);
});
