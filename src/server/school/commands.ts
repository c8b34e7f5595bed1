// Everything of the school that the command uses. It is loaded only when it is asked for.
import { schoolLink } from '../../school/links';
import type { School } from './school';

export { schoolApp } from './app';
export { openSchool } from './school';

/** Undefined once the school has a teacher. */
export async function setUpLink({ db, setUpKey }: School, url: string): Promise<string | undefined> {
  const teacher = await db.selectFrom('teacher').select('id').limit(1).executeTakeFirst();
  return teacher ? undefined : url + schoolLink('set-up', setUpKey);
}
