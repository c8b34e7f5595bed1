import { isYoung, type MissionSettings } from './curriculum';
import { startMission, type Mission, type Moment } from './mission';
import type { Summary } from './summary';

export const DRILL_STEPS = 25;

/** A mission of one stretch, for play that lasts by the clock. The youngest choose their answers, and others type. */
export function startDrill(
  summary: Summary,
  student: MissionSettings,
  moment: Moment,
  seed: number,
): Mission {
  return startMission(summary, student, moment, seed, [
    { how: isYoung(student) ? 'chosen' : 'typed', steps: DRILL_STEPS },
  ]);
}
