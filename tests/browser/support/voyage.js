import { expect } from '@playwright/test';
import { editsOf } from '../../../src/record/edits.ts';
import { voyageOf } from '../../unit/voyage/child.js';
import { NOW, openAs, round, typed } from './history.js';

/** Rounds after which these facts are known. They count as two finished missions. */
export const knowing = (facts) =>
  [3, 2].map((daysAgo) =>
    round(
      daysAgo,
      facts.map((fact) => typed(fact)),
    ),
  );

/** Like `openAs`, for a student whose voyage holds these entries. */
export async function openVoyage(page, address, profile, rounds, entries = []) {
  await openAs(page, '/privacy', profile, rounds);
  await page.evaluate(
    (edits) =>
      new Promise((resolve, reject) => {
        indexedDB.open('fact-fleet').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction('records', 'readwrite');
          const owner = sessionStorage.getItem('fact-fleet:student');
          transaction.objectStore('records').put(edits, ['voyage', owner, 'log']);
          transaction.oncomplete = resolve;
          transaction.onabort = reject;
        };
      }),
    editsOf(Object.assign({}, ...entries), {}, NOW),
  );
  await page.goto(`./?voyage#${address}`);
}

/** Opens an address as a child of this age who has flown so many daily missions. */
export function openVoyageOf(page, address, child, profile = {}) {
  const { student, rounds, fields } = voyageOf({ now: NOW, ...child });
  return openVoyage(page, address, { schoolYear: student.schoolYear, ...profile }, rounds, [fields]);
}

/** Takes each of a debrief's rewards, and gives their titles. */
export async function openRewards(page) {
  const titles = [];
  const next = page.locator('[data-testid=carry-on], [data-testid=prize]');
  const title = page.getByRole('dialog').getByRole('heading');
  while ((await next.or(page.getByTestId('rewards')).count()) > 0) {
    if ((await next.count()) === 0) await page.getByTestId('rewards').dispatchEvent('click');
    titles.push(await title.textContent());
    await next.first().dispatchEvent('click');
    await expect(title.filter({ hasText: titles.at(-1) })).toHaveCount(0);
  }
  return titles;
}
