import type { Page } from '@playwright/test';
import { plantRelease1 } from './release-1';
import { expectWholeSchool, nameOf, onNewDevice, SCHOOL_YEAR_DAYS } from './school';
import { row, secondsOf, throttle, type Bench } from './support';

const INTERRUPT_AT = 1 / 3;

/** Waits until the bar shows at least this share done, and gives the share that it shows. */
async function progressPast(page: Page, least: number): Promise<number> {
  const shown = await page.waitForFunction(
    (wanted) => {
      const bar = document.querySelector('[role=progressbar]');
      if (!bar && document.querySelector('[data-testid=class-row]'))
        throw new Error('The migration showed no progress');
      const share = Number(bar?.ariaValueNow ?? NaN) / 100;
      return share >= wanted && { share };
    },
    least,
    { polling: 50 },
  );
  return shown.evaluate((found) => (found ? found.share : NaN));
}

/** Opens a year of release 1 with the CPU slowed, and reloads the page part of the way through. */
export async function benchMigration(bench: Bench): Promise<void> {
  const school = { students: bench.students, days: SCHOOL_YEAR_DAYS };
  await onNewDevice(bench, async (page) => {
    await plantRelease1(page, school);
    await throttle(page);
    let [firstShown, interruptedAt] = [NaN, NaN];
    const total = await secondsOf(async () => {
      firstShown = await secondsOf(() => page.goto('./#/teacher').then(() => progressPast(page, 0)));
      interruptedAt = await progressPast(page, INTERRUPT_AT);
      await page.reload();
      await expectWholeSchool(page, school);
    });
    row(
      `Migration from release 1, ${nameOf(school)}, one run`,
      `progress shown after ${firstShown.toFixed(1)} s, reloaded at ${Math.round(100 * interruptedAt)}%, every total right after ${total.toFixed(0)} s`,
      'shows progress, survives a reload',
      interruptedAt < 1,
    );
  });
}
