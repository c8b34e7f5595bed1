import { range } from '../core/numbers';
import { Refusal } from './refusal';
import {
  ASSIGNMENT_KIND,
  chosenBy,
  maskOf,
  optionAt,
  packFields,
  unpackFields,
  withCheck,
} from './short-code';

// A code holds places in these lists, so they are its own and never change: the app's lists are free to grow.
// More than they can say takes a new kind of code.
export const GAMES = ['invaders', 'defender'] as const;
/** Chosen tables, each child's own tricky facts, or one of the game's levels of difficulty. */
export const FACT_SOURCES = ['tables', 'tricky', 'difficulty'] as const;
export const OPERATIONS = ['add', 'sub', 'mul', 'div'] as const;
export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export const ALIEN_SPEEDS = ['slow', 'normal', 'fast', 'extreme'] as const;
export const PACES = ['untimed', 'relaxed', 'steady', 'brisk'] as const;
export const TABLES = range(1, 12);
export const LEVELS = range(1, 4);

export type AssignableGame = (typeof GAMES)[number];

export interface Assignment {
  readonly game: AssignableGame;
  readonly source: (typeof FACT_SOURCES)[number];
  readonly operations: readonly (typeof OPERATIONS)[number][];
  /** None means all. */
  readonly tables: readonly number[];
  readonly difficulty: (typeof DIFFICULTIES)[number];
  readonly speed: (typeof ALIEN_SPEEDS)[number];
  readonly level: number;
  readonly pace: (typeof PACES)[number];
  readonly calm: boolean;
  readonly recall: boolean;
  readonly missing: boolean;
  /** Right answers. */
  readonly goal: number;
  readonly dueDay: number | null;
  /** Tells this assignment from an earlier one with the same settings, so that its count starts afresh. */
  readonly serial: number;
}

const LAYOUT = {
  game: 2,
  source: 2,
  operations: 4,
  tables: 12,
  difficulty: 2,
  speed: 2,
  level: 2,
  pace: 2,
  calm: 1,
  recall: 1,
  missing: 1,
  goal: 10,
  due: 15,
  serial: 9,
};

export const LARGEST_GOAL = 1000;
export const SERIAL_COUNT = 2 ** LAYOUT.serial;
/** 1 January 2020 is due day 1. */
export const FIRST_DUE_DAY = 18262;
export const LAST_DUE_DAY = FIRST_DUE_DAY + 2 ** LAYOUT.due - 2;

export function assignmentCode(assignment: Assignment): string {
  const fields = packFields(LAYOUT, {
    game: GAMES.indexOf(assignment.game),
    source: FACT_SOURCES.indexOf(assignment.source),
    operations: maskOf(assignment.operations, OPERATIONS),
    tables: maskOf(assignment.tables, TABLES),
    difficulty: DIFFICULTIES.indexOf(assignment.difficulty),
    speed: ALIEN_SPEEDS.indexOf(assignment.speed),
    level: LEVELS.indexOf(assignment.level),
    pace: PACES.indexOf(assignment.pace),
    calm: Number(assignment.calm),
    recall: Number(assignment.recall),
    missing: Number(assignment.missing),
    goal: assignment.goal,
    due: assignment.dueDay === null ? 0 : assignment.dueDay - FIRST_DUE_DAY + 1,
    serial: assignment.serial,
  });
  return withCheck(ASSIGNMENT_KIND + fields);
}

/** `code` has been through `readCode`. */
export function assignmentOf(code: string): Assignment {
  const fields = unpackFields(LAYOUT, code.slice(1));
  if (!code.startsWith(ASSIGNMENT_KIND) || !fields.operations || !fields.goal) throw new Refusal('mistyped');
  return {
    game: optionAt(GAMES, fields.game),
    source: optionAt(FACT_SOURCES, fields.source),
    operations: chosenBy(fields.operations, OPERATIONS),
    tables: chosenBy(fields.tables, TABLES),
    difficulty: optionAt(DIFFICULTIES, fields.difficulty),
    speed: optionAt(ALIEN_SPEEDS, fields.speed),
    level: optionAt(LEVELS, fields.level),
    pace: optionAt(PACES, fields.pace),
    calm: fields.calm === 1,
    recall: fields.recall === 1,
    missing: fields.missing === 1,
    goal: fields.goal,
    dueDay: fields.due === 0 ? null : FIRST_DUE_DAY + fields.due - 1,
    serial: fields.serial,
  };
}

function invadersSettings(assignment: Assignment): string[] {
  const { source, operations, tables, difficulty, speed } = assignment;
  const facts = {
    tables: [`ops=${operations.join()}`, tables.length > 0 ? `tables=${tables.join()}` : ''],
    tricky: ['tricky=1', `ops=${operations.join()}`],
    difficulty: [`op=${operations[0]}`, `difficulty=${difficulty}`],
  };
  const flags = (['calm', 'recall', 'missing'] as const).map((flag) => (assignment[flag] ? `${flag}=1` : ''));
  return [...facts[source], `speed=${speed}`, ...flags];
}

function defenderSettings({ level, pace, tables }: Assignment): string[] {
  return [tables.length > 0 ? `tables=${tables.join()}` : `level=${level}`, `pace=${pace}`];
}

const ADDRESS_SETTINGS: Record<AssignableGame, (assignment: Assignment) => string[]> = {
  invaders: invadersSettings,
  defender: defenderSettings,
};

/** Opens the game, with its right answers counting toward the goal. */
export function playAddress(code: string): string {
  const assignment = assignmentOf(code);
  const settings = ADDRESS_SETTINGS[assignment.game](assignment);
  return `/play/${assignment.game}?${[...settings, `assignment=${code}`].filter(Boolean).join('&')}`;
}
