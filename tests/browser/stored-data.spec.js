import { readFileSync } from 'node:fs';
import { expectValue } from './support/app.js';
import { answersIn, dumpDatabase, expectSaved, plantDatabase } from './support/database.js';
import { expect, test } from './support/fixtures.js';
import { answerAndSkipPause, startCheck } from './support/typing.js';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/v1/${name}.json`, 'utf8'));

async function expectAnswerCount(page, name, count) {
  await page.goto('./#/?next=/progress');
  await page.locator(`[data-testid=student][data-value="${name}"]`).click();
  await expectValue(page, 'answer-count', count);
  await expect(page.getByTestId('save-warning')).toHaveCount(0);
}

// These fixtures are what version 1 left on a device. Every later version must open them: never remake them.
test('a device of version 1 opens whole, with the answer that was still waiting', async ({ page }) => {
  const database = fixture('database');
  await plantDatabase(page, database);
  await page.evaluate((items) => Object.assign(localStorage, items), fixture('local-storage'));

  await page.goto('./#/home');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Ada');
  await expect(page.getByRole('button', { name: 'Sound' })).toHaveAttribute('aria-pressed', 'false');
  await page.goto('./#/check');
  await expectValue(page, 'point', 22);
  await expectAnswerCount(page, 'Ada', 31);
  await expectAnswerCount(page, 'Łucja', 2);
  await expect(page.locator('html')).toHaveClass(/large-text/);

  await expectSaved(page, 33);
  const opened = await dumpDatabase(page);
  expect(answersIn(opened)).toEqual(expect.arrayContaining(answersIn(database)));
  for (const store of ['students', 'reports', 'assignments', 'deleted']) {
    expect(opened.stores[store]).toEqual([]);
    const kind = store === 'deleted' ? 'deletion' : store.slice(0, -1);
    expect(opened.stores.records.filter(([key]) => key[0] === kind)).toHaveLength(
      database.stores[store].length,
    );
  }
});

test('damaged records keep neither the app nor the rest of a student’s data from opening', async ({
  page,
}) => {
  const database = fixture('database');
  const { students, rounds, summaries, reports, assignments } = database.stores;
  const roundOf = (activity) => rounds.find(([, round]) => round.activity === activity);
  const [check, invaders] = [roundOf('check'), roundOf('invaders')];
  students.find(([, { name }]) => name === 'Łucja')[1] = 'junk';
  check[1].answers[3] = { left: 'junk' };
  invaders[1] = null;
  summaries.find(([[id, part]]) => id === check[1].studentId && part === 'totals')[1].value.days = {
    1: null,
  };
  reports[0][1] = assignments[0][1] = 7;
  await plantDatabase(page, database);

  await expectAnswerCount(page, '?', 2);
  await expectAnswerCount(page, 'Ada', 27);
  await startCheck(page);
  await answerAndSkipPause(page);
  await page.goto('./?again#/progress');
  await expectValue(page, 'answer-count', 28);
  await page.goto('./#/teacher');
  await expect(page.getByTestId('export-backup')).toBeAttached();
});
