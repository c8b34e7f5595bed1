import { DIFFICULTIES, OPERATIONS, type Difficulty, type Operation } from '../../arithmetic/modes';
import type { Sum } from '../../arithmetic/problem';
import { cyclic } from '../../core/lists';
import { factPool, modePool, withMissingNumbers, type Pool } from '../../learning/pools';
import { ALIEN_SPEEDS, type AlienSpeed } from '../../record/options';
import type { Student } from '../../record/student';
import type { AddressReader } from '../../stage/address';
import type { Match } from '../../stage/match';
import { createPilot, freshSeed, tutorFor } from '../../stage/pilot';
import { today } from '../../system/clock';
import { SECOND_GUEST_ID, studentById } from '../../storage/current';
import { loadSummary, summaryOf } from '../../storage/progress';
import { createMatch } from './match';
import { readPractice, type Practice } from './practice';
import { LAST_LEVEL, WAVES_PER_LEVEL } from './rules/tuning';

const MISSION_WAVES = 2;

/** Everything that is chosen before a round. */
export interface Setup {
  readonly operation: Operation;
  readonly difficulty: Difficulty;
  readonly speed: AlienSpeed;
  readonly level: number;
  readonly calm: boolean;
  readonly recall: boolean;
  readonly players: number;
  readonly partnerId: string;
  readonly partnerDifficulty: Difficulty;
  readonly takeTurns: boolean;
  readonly practice: Practice | null;
  readonly missing: boolean;
  readonly seed?: number;
  readonly assignment?: string;
}

/** What the address leaves out is what the student chose last. */
export function readSetup(address: AddressReader, student: Student): Setup {
  const assignment = address.assignment();
  const allowed = assignment ? OPERATIONS : student.operations;
  const linked = address.oneOf('op', allowed);
  const operation = linked ?? (allowed.includes(student.operation) ? student.operation : cyclic(allowed, 0));
  const difficulty = address.oneOf('difficulty', DIFFICULTIES) ?? student.difficulty;
  const practice = readPractice(address, allowed, linked ?? (allowed.includes('mul') ? 'mul' : operation));
  return {
    operation,
    difficulty,
    speed: address.oneOf('speed', ALIEN_SPEEDS) ?? student.alienSpeed,
    level: 1,
    calm: (address.flag('calm') ?? student.calm) || student.alwaysCalm,
    // A link that says what to practise means choosing, unless it says otherwise.
    recall: address.flag('recall') ?? (student.recall && !linked && !practice),
    players: address.oneOf('players', [1, 2]) ?? 1,
    partnerId: SECOND_GUEST_ID,
    partnerDifficulty: difficulty,
    takeTurns: false,
    practice,
    missing: address.flag('missing') ?? false,
    seed: address.seed(),
    assignment,
  };
}

/** A mission is for learning, so it is never faster than Normal, and a child who is just starting cannot lose it. */
export function missionSetup(usual: Setup, facts: readonly Sum[], isStarting: boolean): Setup {
  const speed = usual.speed === 'slow' ? 'slow' : 'normal';
  return {
    ...usual,
    speed,
    calm: usual.calm || isStarting,
    recall: false,
    practice: { kind: 'mission', facts },
  };
}

/** One keyboard cannot tell two players' digits apart, so recall takes turns. */
export function takesTurns({ players, takeTurns, recall }: Setup): boolean {
  return players > 1 && (takeTurns || recall);
}

export function modeOf(setup: Setup, difficulty = setup.difficulty): string {
  if (setup.practice?.kind === 'mission') return 'mission';
  const problems = setup.practice || setup.missing ? ['practice'] : [setup.operation, difficulty];
  const variants = [setup.calm && 'calm', setup.recall && 'recall', setup.players > 1 && 'duo'];
  return [...problems, setup.speed, ...variants].filter(Boolean).join('-');
}

async function poolFor(
  { practice, operation, missing }: Setup,
  student: Student,
  difficulty: Difficulty,
): Promise<Pool> {
  // Most rounds are no custom practice, and so need not download it.
  const facts =
    practice && (await import('./practice-facts')).factsOf(practice, summaryOf(student.id).peek(), today());
  const pool = facts ? factPool(facts) : modePool(operation, difficulty);
  return missing ? withMissingNumbers(pool) : pool;
}

export async function beginMatch(chosen: Setup, first: Student): Promise<Match> {
  const students = chosen.players > 1 ? [first, studentById(chosen.partnerId)] : [first];
  await Promise.all(students.map(({ id }) => loadSummary(id)));
  const setup = { ...chosen, calm: chosen.calm || students.some(({ alwaysCalm }) => alwaysCalm) };
  const { calm, recall, speed, assignment } = setup;
  const isMission = setup.practice?.kind === 'mission';
  const seed = setup.seed ?? freshSeed();
  const players = await Promise.all(
    students.map(async (student, player) => {
      const difficulty = player > 0 && takesTurns(setup) ? setup.partnerDifficulty : setup.difficulty;
      return {
        student,
        difficulty: setup.practice ? 'medium' : difficulty,
        shipSpeed: student.shipSpeed,
        pool: await poolFor(setup, student, difficulty),
      };
    }),
  );
  const isOneLevel = calm || isMission;
  const typing = recall && (await import('./recall'));
  const match = createMatch(
    {
      seed,
      speed,
      calm,
      recall,
      players,
      takeTurns: takesTurns(setup),
      firstLevel: isOneLevel ? 1 : setup.level,
      lastLevel: isOneLevel ? 1 : LAST_LEVEL,
      wavesPerLevel: isMission ? MISSION_WAVES : WAVES_PER_LEVEL,
    },
    players.map(({ student, difficulty }) =>
      createPilot(student, {
        activity: 'invaders',
        mode: modeOf(setup, difficulty),
        ...(assignment && { assignment }),
      }),
    ),
    tutorFor(players, seed, setup.seed === undefined ? { missCostsLife: !calm, paced: isMission } : null),
    isMission ? 'done' : 'won',
  );
  return typing ? { ...match, Keypad: typing.Keypad } : match;
}
