import { itemAt } from '../../core/lists';
import type { Student } from '../../record/student';
import type { Journal } from '../../stage/journal';
import type { Match, Plan } from '../../stage/match';
import { freshSeed, tutorFor, type Seat } from '../../stage/seat';
import { createMatch } from './match';
import { CATCHES_PER_LEVEL, LEVELS, sidesForTables } from './rules/levels';
import type { Action, Settings } from './rules/state';
import { modeOf, type Setup } from './setup';

const MISSION_CATCHES = 10;

export interface DefenderPlan extends Plan<Setup> {
  readonly settings: Settings;
}

export function planRound(setup: Setup, student: Student): DefenderPlan {
  const { pace, tables, isMission, assignment } = setup;
  const isCustom = tables.length > 0;
  return {
    setup,
    headings: [
      { studentId: student.id, activity: 'defender', mode: modeOf(setup), ...(assignment && { assignment }) },
    ],
    settings: {
      seed: setup.seed ?? freshSeed(),
      pace,
      tables,
      levels: isCustom ? [sidesForTables(tables)] : LEVELS,
      firstLevel: isCustom ? 1 : setup.level,
      catchesPerLevel: isMission ? MISSION_CATCHES : CATCHES_PER_LEVEL,
    },
  };
}

export function beginMatch(
  { setup, settings }: DefenderPlan,
  seats: readonly Seat[],
  journal: Journal<Action>,
): Match {
  const seat = itemAt(seats, 0);
  const isSeeded = setup.seed !== undefined;
  const adaptation = isSeeded ? null : { missCostsLife: false, paced: setup.isMission };
  return createMatch({
    settings,
    seat,
    tutorFor: (pool) =>
      journal.dealer(tutorFor([{ student: seat.student, pool }], settings.seed, adaptation), { isSeeded }),
    journal,
    winning: setup.tables.length > 0 ? 'done' : 'won',
  });
}
