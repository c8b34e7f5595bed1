import { backupOf, simulateSchool } from '../../scripts/simulate/school.ts';
import { FACTS } from '../../src/learning/facts.ts';
import * as made from '../unit/classroom/school.js';
import { expectAccessible, expectToFit, SIZES } from './support/app.js';
import { chooseFile, confirmImport, openSection } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { childFrom, figuresFrom } from './support/worked-out.js';

test.use({ timezoneId: 'UTC' });

const { FRIDAY, reportOf, studentOf, TODAY } = made;
const EVENING = FRIDAY + 11 * 3_600_000;

/** A simulated school in which the second child's last check had no clock. */
function schoolOf(plan) {
  const school = simulateSchool({ lastDay: TODAY, seed: 1, ...plan });
  const students = school.students.map((student, place) => {
    const rounds = student.rounds();
    if (place === 1) rounds.findLast(({ activity }) => activity === 'check').mode = 'untimed';
    return { ...student, rounds: () => rounds, child: childFrom(rounds, TODAY) };
  });
  return { ...school, students };
}

async function open(page, backup) {
  await page.clock.setFixedTime(EVENING);
  await page.addInitScript(() => (window.print = () => {}));
  await page.goto('./#/teacher');
  await chooseFile(page, 'backup-file', backup);
  await confirmImport(page);
  await openSection(page, 'Progress');
}

/** For each element, its own value, its number of students, and the values of its cells. Numbers are numbers. */
const read = (within, testId) =>
  within.getByTestId(testId).evaluateAll((all) => {
    const parsed = (text) => (text === '' ? null : Number.isNaN(Number(text)) ? text : Number(text));
    return all.map((element) => ({
      value: parsed(element.dataset.value),
      students: Number(element.dataset.students),
      cells: [...element.querySelectorAll('td')].map(({ dataset }) => parsed(dataset.value)),
    }));
  });
const valuesIn = async (within, testId) => (await read(within, testId)).map(({ value }) => value);
/** A page rounds to hundredths, and a report rounds speed once more. */
const near = (figures) => figures.map((one) => (typeof one === 'number' ? expect.closeTo(one, 1.6) : one));
const headlinesOf = ({ gained, speed, check, daysAWeek }) => near([gained, speed, check, daysAWeek]);
const figuresOf = (students) =>
  figuresFrom(
    students.map(({ child }) => child),
    TODAY,
  );

async function expectFigures(within, students) {
  const figures = figuresOf(students);
  const written = (mean) =>
    mean.toLocaleString('en', {
      minimumFractionDigits: Number(students.length > 1),
      maximumFractionDigits: 1,
    });
  await expect(within.getByTestId('progress-gained')).toContainText(
    `${written(figures.known)} at the start, plus ${written(figures.gained)} secured, less ${written(figures.slipped)} that slipped back: ${written(figures.secure)} secure in all.`,
  );
  const tiles = ['gained', 'speed', 'check', 'days'].map((name) => valuesIn(within, `progress-${name}`));
  expect((await Promise.all(tiles)).flat()).toEqual(headlinesOf(figures));
  await expect(within.getByTestId('progress-speed')).toContainText(figures.firstSpeed.toFixed(1));
  expect(await valuesIn(within, 'families-week')).toEqual(near(figures.gainedByWeek));
  expect(await valuesIn(within, 'speed-week')).toEqual(near(figures.speedByWeek));
  expect(await valuesIn(within, 'check-week')).toEqual(near(figures.checkWeeks.map(([, mean]) => mean)));
  if (figures.checkChange[0] !== null)
    await expect(within.getByTestId('progress-check')).toContainText(
      figures.checkChange.map(written).join(' to '),
    );
  if (students.length === 1) return;

  await expect(within.getByTestId('progress-gained')).toContainText(
    `${figures.gainers} of ${students.length}`,
  );
  await expect(within.getByTestId('progress-check')).toContainText(`${figures.bands[0]} of ${figures.sat}`);
  expect((await read(within, 'check-row')).map(({ cells }) => cells)).toEqual(
    expect.arrayContaining(
      figures.checkWeeks.map((week) => near(week.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell)))),
    ),
  );
  expect((await read(within, 'check-band')).map((band) => band.students)).toEqual(figures.bands);
  const missed = await read(within, 'check-missed');
  const mostMissed = figures.missed.map(figures.missedBy).sort((a, b) => b - a);
  expect(missed.map((question) => question.students)).toEqual(mostMissed.slice(0, 8));
  expect(missed.map(({ value }) => figures.missedBy(value))).toEqual(mostMissed.slice(0, 8));
  const families = await read(within, 'family-progress');
  expect(families.length).toBeGreaterThan(0);
  expect(families.map(({ cells }) => cells)).toEqual(families.map(({ value }) => figures.family(value)));
  const [{ cells: totals }] = await read(within, 'family-totals');
  const { known, gained, slipped, secure } = figures;
  expect(totals).toEqual([known, gained, slipped, secure].map((mean) => Math.round(mean * students.length)));
}

const pagesOn = async (page, format) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

test('a class’s progress equals what its raw answers give, with an untimed check kept apart @thorough', async ({
  page,
}) => {
  const school = schoolOf({ ages: [8], classSize: 3, weeks: 2 });
  await open(page, backupOf(school));
  await expectFigures(page, school.students);
  await expect(page.getByTestId('untimed-checks')).toHaveAttribute('data-value', '1');
  await expectAccessible(page);
});

test('so does that of the school, a year, a class, a child, the head’s report and a handed-in report @thorough', async ({
  page,
}) => {
  const school = schoolOf({ ages: [7, 8, 8], classSize: 3, weeks: 8, originals: 4 });
  const { students } = school;
  const inClass = (name) => students.filter(({ truth }) => truth.className === name);
  const nameOf = ({ truth }) => `${truth.name} ${truth.familyName}`;
  const show = (label) => page.getByRole('combobox', { name: 'Show' }).selectOption({ label });
  await open(page, backupOf(school));
  await expectFigures(page, students);
  expect((await valuesIn(page, 'family-progress')).sort()).toEqual(figuresOf(students).families.sort());
  expect((await read(page, 'school-row')).map(({ cells }) => cells.slice(1))).toEqual(
    ['3A', '4A', '4B'].map((name) => headlinesOf(figuresOf(inClass(name)))),
  );

  await page.getByTestId('print-progress').click();
  await expectFigures(page.locator('.print-sheet'), students);
  await expect(page.locator('.print-sheet')).not.toContainText(students[0].truth.name);
  expect([await pagesOn(page, 'A4'), await pagesOn(page, 'Letter')]).toEqual([2, 2]);

  await show('Year 4 / Grade 3');
  await page.reload();
  await expectFigures(page, [...inClass('4A'), ...inClass('4B')]);
  await show('3A');
  await expectFigures(page, inClass('3A'));
  for (const { value, cells } of await read(page, 'progress-row'))
    expect(cells).toEqual(headlinesOf(figuresOf(inClass('3A').filter((one) => nameOf(one) === value))));
  await page.setViewportSize(SIZES[0]);
  await expectToFit(page);
  await expectAccessible(page);

  await page.getByRole('link', { name: nameOf(students[1]) }).click();
  await expectFigures(page, [students[1]]);
  await expect(page.getByTestId('check-score').first()).toContainText('untimed');
  const secure = await page
    .getByTestId('age-band')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.secure));
  expect(secure.join(' ').split(' ').filter(Boolean)).toEqual(students[1].child.secureOn(TODAY));
  await expectToFit(page);
  await expectAccessible(page);
  await page.getByTestId('print-progress').click();
  expect([await pagesOn(page, 'A4'), await pagesOn(page, 'Letter')]).toEqual([1, 1]);

  const away = studentOf(77, { name: 'Noor', familyName: 'Away' });
  await page.goto(`./#/teacher/reports?r=${reportOf(away, students[1].rounds())}`);
  await page.getByTestId('confirm-reports').click();
  await openSection(page, 'Progress');
  await show('The whole school');
  await page.getByRole('combobox', { name: 'Student' }).selectOption({ label: 'Noor Away' });
  await expect(page.getByTestId('report-note')).toBeVisible();
  await expectFigures(page, [students[1]]);
});

test('the fullest pages are accessible, fit a phone and keep to their paper, in every language @thorough', async ({
  page,
}) => {
  const facts = Object.values(FACTS).flat();
  const students = Array.from({ length: 14 }, (_, place) =>
    studentOf(place, { className: `The class of Mr Longname ${place}`, schoolYear: 5 }),
  );
  const items = students.flatMap((student, place) => {
    const rounds = made.roundsOf(student, {
      days: place ? 10 : 70,
      perDay: place ? 10 : 40,
      skill: 0.97,
      facts,
    });
    return made.itemsOf(
      student,
      rounds.map((round, day) => ({ ...round, mode: ['6', '12', 'untimed', ''][day % 4] })),
    );
  });
  const work = [1, 2, 3, 4, 5].map((serial) => made.given(`class:${students[0].classId}`, { serial }));
  await open(page, made.backupOf([...items, ...work]));
  await page.setViewportSize(SIZES[0]);
  for (const language of ['de', 'ar', 'en', 'es', 'fr', 'pt']) {
    await page.evaluate(
      (code) => localStorage.setItem('fact-fleet:device:1', JSON.stringify({ language: code })),
      language,
    );
    await page.reload();
    for (const [query, pages] of [
      ['', 2],
      [`?id=${students[0].id}`, 1],
    ]) {
      await page.goto(`./#/teacher/progress${query}`);
      await expect(page.getByTestId('age-band').first()).toBeVisible({ visible: pages === 1 });
      await expect(page.getByTestId('families-week')).toHaveCount(11);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      // The longest words, and the other direction.
      if (language === 'de' || language === 'ar') await expectToFit(page);
      await expectAccessible(page);
      await page.getByTestId('print-progress').click();
      expect.soft([language, await pagesOn(page, 'Letter')]).toEqual([language, pages]);
    }
  }
});
