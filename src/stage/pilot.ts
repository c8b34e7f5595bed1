import { seededRandom } from '../core/random';
import type { Pool } from '../learning/pools';
import type { Summary } from '../learning/summary';
import { createTutor, type Adaptation, type Tutor } from '../learning/tutor';
import type { Student } from '../record/student';
import { today } from '../system/clock';
import { summaryOf } from '../storage/progress';
import { startRecording, type Recorder, type RoundHeading } from '../storage/recorder';
import { secureRandom } from '../system/secure-random';

/** A student in a round. */
export interface Pilot {
  readonly student: Student;
  readonly recorder: Recorder;
  /** As it stood when the round began, to tell what the round has earned. */
  readonly before: Summary;
}

export function createPilot(student: Student, heading: Omit<RoundHeading, 'studentId'>): Pilot {
  return {
    student,
    recorder: startRecording({ ...heading, studentId: student.id }),
    before: summaryOf(student.id).peek(),
  };
}

export function isFirstRound({ before, recorder }: Pilot): boolean {
  return !before.totals.rounds[recorder.round().activity];
}

export function freshSeed(): number {
  return Math.floor(secureRandom() * 2 ** 32);
}

/** With `adaptation` null, as for a seed from a link, everyone gets the same problems. */
export function tutorFor(
  learners: readonly { student: Student; pool: Pool }[],
  seed: number,
  adaptation: Omit<Adaptation, 'today'> | null,
): Tutor {
  return createTutor(
    learners.map(({ student, pool }) => ({ pool, mastery: () => summaryOf(student.id).peek().mastery })),
    adaptation && { ...adaptation, today: today() },
    seededRandom(seed),
  );
}
