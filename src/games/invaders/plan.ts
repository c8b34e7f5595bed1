import { itemAt } from '../../core/lists';
import { factPool, modePool, withMissingNumbers, type Pool } from '../../learning/pools';
import type { Student } from '../../record/student';
import type { Journal } from '../../stage/journal';
import type { Match, Plan } from '../../stage/match';
import { freshSeed, tutorFor, type Seat } from '../../stage/seat';
import { studentById } from '../../storage/current';
import { summaryOf } from '../../storage/progress';
import { today } from '../../system/clock';
import { createMatch, type Move } from './match';
import { factsOf } from './practice';
import type { Settings } from './rules/state';
import { LAST_LEVEL, WAVES_PER_LEVEL } from './rules/tuning';
import { modeOf, partnersSetup, takesTurns, withPartnersSettings, type Setup } from './setup';
import { WAVES, type WaveName } from './waves';

const MISSION_WAVES = 2;

export interface InvadersPlan extends Plan<Setup> {
  readonly settings: Settings;
  readonly waves: readonly WaveName[];
  /** What each player is asked. */
  readonly asked: readonly Setup[];
}

export function planRound(chosen: Setup, first: Student, level: number): InvadersPlan {
  const setup = withPartnersSettings(chosen);
  const { calm, recall, speed, assignment } = setup;
  const players = [{ student: first, own: setup }];
  if (setup.players > 1) players.push({ student: studentById(setup.partnerId), own: partnersSetup(setup) });
  const isMission = setup.practice?.kind === 'mission';
  const isOneLevel = calm || isMission;
  return {
    setup: chosen,
    waves: ['classic'],
    asked: players.map(({ own }) => own),
    headings: players.map(({ student, own }) => ({
      studentId: student.id,
      activity: 'invaders',
      mode: modeOf(own),
      ...(assignment && { assignment }),
    })),
    settings: {
      seed: setup.seed ?? freshSeed(),
      speed,
      calm,
      recall,
      players: players.map(({ student, own }) => ({
        difficulty: own.practice ? 'medium' : own.difficulty,
        shipSpeed: student.shipSpeed,
      })),
      takeTurns: takesTurns(setup),
      firstLevel: isOneLevel ? 1 : level,
      lastLevel: isOneLevel ? 1 : LAST_LEVEL,
      wavesPerLevel: isMission ? MISSION_WAVES : WAVES_PER_LEVEL,
    },
  };
}

function poolFor({ practice, operation, difficulty, missing }: Setup, student: Student): Pool {
  const facts = practice && factsOf(practice, summaryOf(student.id).peek(), today());
  const pool = facts ? factPool(facts) : modePool(operation, difficulty);
  return missing ? withMissingNumbers(pool) : pool;
}

export async function beginMatch(
  plan: InvadersPlan,
  seats: readonly Seat[],
  journal: Journal<Move>,
): Promise<Match> {
  const { setup, settings, asked } = plan;
  const isMission = setup.practice?.kind === 'mission';
  const isSeeded = setup.seed !== undefined;
  const tutor = tutorFor(
    seats.map(({ student }, player) => ({ student, pool: poolFor(itemAt(asked, player), student) })),
    settings.seed,
    isSeeded ? null : { missCostsLife: !settings.calm, paced: isMission },
  );
  return createMatch({
    settings,
    waves: await Promise.all(plan.waves.map((name) => WAVES[name]())),
    seats,
    tutor: journal.dealer(tutor, { isSeeded }),
    journal,
    winning: isMission ? 'done' : 'won',
  });
}
