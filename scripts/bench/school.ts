import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../chromium';
import { ANSWERS_A_DAY, type School } from './release-1';
import { allowCompiledFunctions, PAGE_OPTIONS, type Bench } from './support';

export const SCHOOL_YEAR_DAYS = 200;
const PATIENCE_MS = 900_000;

export const nameOf = ({ students, days }: School): string =>
  `${students} students × ${days * ANSWERS_A_DAY} answers`;

/** A browser whose profile is on disk, since a private context keeps its database in memory. */
export async function onNewDevice<Result>(
  { siteUrl }: Bench,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const profile = mkdtempSync(join(tmpdir(), 'fact-fleet-bench-'));
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions(),
    ...PAGE_OPTIONS,
    baseURL: siteUrl,
  });
  try {
    context.setDefaultTimeout(PATIENCE_MS);
    await allowCompiledFunctions(context);
    return await use(await context.newPage());
  } finally {
    await context.close();
    rmSync(profile, { recursive: true, maxRetries: 5 });
  }
}

/** Waits for the dashboard to list everyone with no work left, and fails unless each total is right. */
export async function expectWholeSchool(page: Page, { students, days }: School): Promise<void> {
  await page.waitForFunction(
    (count) =>
      document.querySelectorAll('[data-testid=class-row]').length >= count &&
      !document.querySelector('[role=progressbar]'),
    students,
    { polling: 100 },
  );
  const totals = await page
    .getByTestId('class-row')
    .evaluateAll((rows) => rows.map(({ dataset }) => dataset.answers));
  const right = totals.filter((total) => total === String(days * ANSWERS_A_DAY)).length;
  if (totals.length !== students || right !== students)
    throw new Error(
      `Of ${students} students, the dashboard lists ${totals.length}, and ${right} with the right total`,
    );
}
