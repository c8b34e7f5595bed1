import { statSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { plantRelease1, type School } from './release-1';
import { expectWholeSchool, nameOf, onNewDevice, SCHOOL_YEAR_DAYS } from './school';
import { row, secondsOf, type Bench } from './support';

/** Makes a backup from the open dashboard, and restores it on an empty device. */
async function measureBackup(
  bench: Bench,
  page: Page,
  school: School,
): Promise<Record<'backup' | 'restore' | 'bytes', number>> {
  let path = '';
  const backup = await secondsOf(async () => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByTestId('export-backup').click(),
    ]);
    path = await download.path();
  });
  const restore = await onNewDevice(bench, async (empty) => {
    await empty.goto('./#/teacher');
    return secondsOf(async () => {
      await empty.getByTestId('backup-file').setInputFiles(path);
      await empty.getByTestId('confirm-import').click();
      await expectWholeSchool(empty, school);
    });
  });
  return { backup, restore, bytes: statSync(path).size };
}

export async function benchBackup(bench: Bench): Promise<void> {
  const school = { students: bench.students, days: SCHOOL_YEAR_DAYS };
  await onNewDevice(bench, async (page) => {
    await plantRelease1(page, school);
    await page.goto('./#/teacher');
    await expectWholeSchool(page, school);
    const { backup, restore, bytes } = await measureBackup(bench, page, school);
    row(
      `Backup of ${nameOf(school)}, not slowed, one run`,
      `${(bytes / 1e6).toFixed(1)} MB in ${backup.toFixed(1)} s, restored in ${restore.toFixed(1)} s`,
    );
  });
}
