import type { Mission } from '../../learning/mission';
import type { Student } from '../../record/student';
import { dropFromTab, keptInTab } from '../../stage/tab-memory';
import { today } from '../../system/clock';
import type { World } from '../../voyage/chart';
import type { PlannedTrip } from '../../voyage/trip';
import type { Quantity } from '../meeting/quantities';
import type { Posed } from './posing';

/** All that a reload must not lose. */
export interface State {
  readonly studentId: string;
  readonly day: number;
  readonly mission: Mission;
  readonly trip: PlannedTrip;
  /** As they were at the start. */
  readonly destination: World | undefined;
  readonly guarded: World | undefined;
  /** Still to be counted, before the first sum. */
  readonly quantities: readonly Quantity[];
  /** What is on screen. The mission is a step ahead of it from the first try on. */
  readonly posed: Posed | null;
  readonly isMeeting: boolean;
}

export const NAMES = { state: 'mission', before: 'before-mission' };

export function suits({ studentId, mission: { settings } }: State, student: Student): boolean {
  const fields = Object.keys(settings) as (keyof typeof settings)[];
  return (
    studentId === student.id && fields.every((field) => String(settings[field]) === String(student[field]))
  );
}

/** The mission that was left today, which this tab will take up again. */
export function keptFlight(student: Student): State | undefined {
  const kept = keptInTab<State>(NAMES.state);
  return kept && kept.day === today() && suits(kept, student) ? kept : undefined;
}

export function forgetFlight(): void {
  Object.values(NAMES).forEach(dropFromTab);
}
