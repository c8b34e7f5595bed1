import type { Entry } from '../../../classroom/roster/lines';
import { fullName } from '../../../record/names';
import { rosterText } from '../../../text/roster';

export const joined = (parts: readonly (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');

/** With enough to tell namesakes apart. */
export function described(child: Entry & { archived?: boolean }): string {
  const details = joined([child.className, child.schoolId, child.archived && rosterText().archived]);
  return details ? `${fullName(child)} (${details})` : fullName(child);
}
