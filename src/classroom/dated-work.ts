import { datedKey, type Totals } from '../learning/summary';

export type Counts = Readonly<Record<string, number>>;

/** All that can count toward an assignment. Copies from different devices add up. */
export interface Work {
  /** Right first tries, by the code under which they were given. */
  readonly assignments: Counts;
  /** By `datedKey`: missions and checks finished on a day, and right first tries under a code in a Monday's week. */
  readonly dated: Counts;
}

export function datedEntries(dated: Counts): { what: string; day: number; count: number }[] {
  return Object.entries(dated).map(([key, count]) => {
    const slash = key.lastIndexOf('/');
    return { what: key.slice(0, slash), day: Number(key.slice(slash + 1)), count };
  });
}

export function workOf({ assignments, weeks, days, checks }: Totals): Work {
  const dated = { ...weeks };
  for (const [day, { missions }] of Object.entries(days))
    if (missions > 0) dated[datedKey('mission', Number(day))] = missions;
  for (const key of Object.values(checks).map(({ day }) => datedKey('check', day)))
    dated[key] = (dated[key] ?? 0) + 1;
  return { assignments, dated };
}
