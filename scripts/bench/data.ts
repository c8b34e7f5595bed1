import type { Page } from '@playwright/test';
import { catchNumber, startGame } from '../../tests/browser/support/players.js';
import { plantRelease1, type School } from './release-1';
import { expectWholeSchool, nameOf, onNewDevice, SCHOOL_YEAR_DAYS } from './school';
import { median, medians, repeat, row, throttle, type Bench } from './support';

const CLASS_SIZE = 30;
const YEAR = 'Year 4 (from age 8)';
const GRID_TARGETS_MS = { class: 1000, school: 3000 };

declare global {
  interface Window {
    /** When what the page was asked to wait for had been drawn. */
    drawnAt: Promise<number>;
  }
}

/** It runs in the page from its start. Playwright's own waiting would parse a large script there, on the clock. */
function watchFor({ testId, least }: { testId: string; least: number }): void {
  window.drawnAt = new Promise((resolve) =>
    new MutationObserver((_, observer) => {
      if (document.querySelectorAll(`[data-testid=${testId}]`).length < least) return;
      observer.disconnect();
      // A timer set in a frame's callback runs once that frame has been laid out and painted.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true }),
  );
}

/** Milliseconds from the start of a fresh load until that many of the element are drawn. */
async function timeToShow(page: Page, address: string, testId: string, least = 1): Promise<number> {
  await page.goto('about:blank');
  const watcher = await page.addInitScript(watchFor, { testId, least });
  await page.goto(`./#${address}`);
  const time = await page.evaluate(() => window.drawnAt);
  await watcher.dispose();
  return time;
}

/** The life of a transaction that writes, during play. */
async function timeToSave(page: Page): Promise<number> {
  await startGame(page, 'defender?pace=untimed');
  const saves = await page.evaluateHandle(() => {
    const times: number[] = [];
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is applied to its own database below.
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...parameters) {
      const [opened, start] = [transaction.apply(this, parameters), performance.now()];
      if (opened.mode === 'readwrite')
        opened.addEventListener('complete', () => times.push(performance.now() - start));
      return opened;
    };
    return times;
  });
  for (let count = 0; count < 7; count++) await catchNumber(page);
  return median(await saves.jsonValue());
}

async function measureScreens(
  page: Page,
  school: School,
): Promise<Record<'dashboard' | 'progress' | 'picker' | 'factMap', number>> {
  // With no class chosen, the desk opens on everyone, so a school's grid has all of its rows.
  const dashboard = await timeToShow(page, '/teacher', 'class-row', school.students);
  await expectWholeSchool(page, school);
  if ((await page.getByTestId('family-cell').count()) < school.students)
    throw new Error('The grid has no cells');
  const progress = await timeToShow(page, '/teacher/progress', 'progress-gained');
  const picker = await timeToShow(page, '/', 'student');
  await page.getByTestId('student').first().click();
  return { dashboard, progress, picker, factMap: await timeToShow(page, '/progress?op=mul', 'fact') };
}

/** Answers the desk's question about each class's year, as a teacher has long before the year is played. */
async function setYears(page: Page): Promise<void> {
  const question = page.getByTestId('class-years');
  for (const list of await question.getByRole('combobox').all()) await list.selectOption(YEAR);
  await question.getByRole('button').click();
  await question.waitFor({ state: 'detached' });
}

async function benchSchool(bench: Bench, page: Page, school: School): Promise<void> {
  await plantRelease1(page, school);
  await page.goto('./#/teacher');
  await expectWholeSchool(page, school);
  await setYears(page);

  await throttle(page);
  const { dashboard, progress, picker, factMap } = medians(
    await repeat(bench.runs, () => measureScreens(page, school)),
  );
  const save = await timeToSave(page);
  const target = GRID_TARGETS_MS[school.students > CLASS_SIZE ? 'school' : 'class'];
  row(
    `${nameOf(school)}: the teacher's grid`,
    `${dashboard.toFixed(0)} ms`,
    `≤ ${target} ms`,
    dashboard <= target,
  );
  row(
    `${nameOf(school)}: the rest`,
    `save ${save.toFixed(0)} ms, picker ${picker.toFixed(0)} ms, fact map ${factMap.toFixed(0)} ms, progress ${progress.toFixed(0)} ms`,
  );
}

export async function benchData(bench: Bench): Promise<void> {
  const schools = [
    { students: Math.min(CLASS_SIZE, bench.students), days: 1 },
    ...(bench.students > CLASS_SIZE ? [{ students: CLASS_SIZE, days: SCHOOL_YEAR_DAYS }] : []),
    { students: bench.students, days: SCHOOL_YEAR_DAYS },
  ];
  for (const school of schools) await onNewDevice(bench, (page) => benchSchool(bench, page, school));
}
