import type { Status } from './mastery';

/** How many facts have each status, counted as everywhere else: a fluent fact is known too. */
export function tallyOf(statuses: readonly Status[]): Record<Status, number> {
  const countOf = (wanted: Status): number => statuses.filter((status) => status === wanted).length;
  const fluent = countOf('fluent');
  return { new: countOf('new'), learning: countOf('learning'), known: countOf('known') + fluent, fluent };
}
