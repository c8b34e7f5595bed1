import { useMemo } from 'preact/hooks';
import { DAY_MS } from '../../core/days';
import { itemAt } from '../../core/lists';
import { destinationsOf } from '../../learning/destinations';
import type { Summary } from '../../learning/summary';
import { today } from '../../system/clock';
import { chartOf, worldIn, type World } from '../../voyage/chart';
import { keptDestination } from './kept-mission';
import type { Voyage } from './use-voyage';

interface Charted {
  readonly chart: readonly World[];
  /** Where the planner offers to fly. A mission that was left today goes on to its own planet, which is then the only one. */
  readonly destinations: readonly World[];
  /** The first of them. */
  readonly next: World;
}

export const hasFlownToday = ({ totals }: Summary): boolean => (totals.days[today()]?.missions ?? 0) > 0;

/** Once today's mission is flown the offer is tomorrow's, so that the debrief, home and the map promise the same planet. */
export function useChart({ student, summary, log }: Voyage): Charted {
  const daysAhead = Number(hasFlownToday(summary));
  const day = today() + daysAhead;
  return useMemo(() => {
    const chart = chartOf(summary, student, log);
    const offered = destinationsOf(summary, student, { at: Date.now() + daysAhead * DAY_MS, today: day });
    const kept = worldIn(chart, keptDestination(student));
    const destinations = kept ? [kept] : offered.flatMap(({ id }) => worldIn(chart, id) ?? []);
    return { chart, destinations, next: itemAt(destinations, 0) };
  }, [student, summary, day]);
}
