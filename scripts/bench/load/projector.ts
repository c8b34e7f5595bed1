import { PASSWORD } from '../../../tests/unit/school/support/people.js';
import { openPage, type Bench } from '../support';
import type { Classroom } from './campus';
import type { Sighting } from './lesson';

/** The real page, on the class's lesson. The result closes it, and gives each total with the time of the frame that drew it. */
export async function openProjector(
  { browser }: Bench,
  siteUrl: string,
  { id, teacher, children }: Classroom,
): Promise<() => Promise<Sighting[]>> {
  const page = await openPage({ browser, siteUrl });
  page.setDefaultTimeout(120_000);
  await page.goto('./#/teacher');
  await page.getByTestId('teacher-email').fill(teacher.email);
  await page.getByTestId('teacher-password').fill(PASSWORD);
  await page.getByTestId('sign-in').click();
  await page.locator('[data-testid=sync-state][data-value=synced]').waitFor();
  await page.goto(`./#/projector?class=${id}`);
  await page
    .getByTestId('lesson-pilot')
    .nth(children.length - 1)
    .waitFor();
  const sightings = await page.getByTestId('lesson-hits').evaluateHandle((total) => {
    const seen: Sighting[] = [];
    new MutationObserver(() => {
      const hits = Number(total.dataset.value);
      requestAnimationFrame(() => setTimeout(() => seen.push([hits, Date.now()])));
    }).observe(total, { attributeFilter: ['data-value'] });
    return seen;
  });
  return () => sightings.jsonValue().finally(() => page.close());
}
