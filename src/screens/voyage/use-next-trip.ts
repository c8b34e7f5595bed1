import { useMemo } from 'preact/hooks';
import { today } from '../../system/clock';
import { chartOf, type World } from '../../voyage/chart';
import { planTrip, type PlannedTrip } from '../../voyage/trip';
import { keptFlight } from '../mission/kept-flight';
import type { Voyage } from './use-voyage';

/** Where the mission's button would fly now. */
export function useNextTrip({ student, summary, log }: Voyage): { chart: World[]; trip: PlannedTrip } {
  return useMemo(() => {
    const moment = { at: Date.now(), today: today() };
    return {
      chart: chartOf(summary, student, log, moment.today),
      trip: keptFlight(student)?.trip ?? planTrip(summary, student, log, moment),
    };
  }, [student, summary, log.trips.length, log.won.length]);
}
