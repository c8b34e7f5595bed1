import { parseArgs } from 'node:util';
import { range, sum } from '../../src/core/numbers';
import { guess, GUESSERS, GUESSING_DAYS } from './guessers';
import { MODELS, practise, type Model } from './learning';
import { PRACTICES } from './practices';
import { KINDS, type Kind } from './students/student';

const FIRST_DAYS = 20;
const LEAST_SUCCESS = 0.85;
const MOST_KNOWN_BY_GUESSING = 0.02;
/** The most steps that each kind may need, as a share of random practice's. A beginner in free play has no target. */
const COMPARISONS = [
  { way: 'missions', kind: 'beginner', most: 0.9 },
  { way: 'missions', kind: 'partial knower', most: 0.45 },
  { way: 'missions', kind: 'counter', most: 0.45 },
  { way: 'invaders', kind: 'beginner', most: null },
  { way: 'invaders', kind: 'partial knower', most: 1 },
  { way: 'invaders', kind: 'counter', most: 1 },
] as const;

function wholeNumber(name: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${name} takes a whole number from 1 up, not "${text}".`);
  return Number(text);
}

function readOptions(): { students: number; seed: number } {
  try {
    const { values } = parseArgs({
      options: { students: { type: 'string', default: '10' }, seed: { type: 'string', default: '1' } },
    });
    return { students: wholeNumber('students', values.students), seed: wholeNumber('seed', values.seed) };
  } catch (error) {
    console.error(`${(error as Error).message}\nUsage: npm run simulate -- [--students 10] [--seed 1]`);
    process.exit(2);
  }
}

const { students, seed } = readOptions();
const models = Object.keys(MODELS) as Model[];
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const verdict = (isMet: boolean): string => (isMet ? 'met' : 'MISSED');

/** Runs the same students, by their seeds, and gives the mean of any figure. */
function meansOf<Field extends string>(
  run: (seed: number) => Record<Field, number>,
): (field: Field) => number {
  const results = range(0, students - 1).map((index) => run(1000 * seed + index));
  return (field) => sum(results.map((result) => result[field])) / students;
}

function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const lines = [header, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'number' ? cell.toFixed(0) : cell)),
  );
  const widthOf = (column: number): number => Math.max(...lines.map((line) => line[column]?.length ?? 0));
  console.log(`\n${title}\n`);
  for (const line of lines) console.log(line.map((cell, column) => cell.padEnd(widthOf(column))).join('  '));
}

console.log(`Simulated students: the mean of ${students} of each kind, seed ${seed}.`);
printTable(
  'Until 90% of the 144 products would be recalled a week later',
  [
    'memory',
    'practice',
    'student',
    'days',
    'steps',
    'at random',
    'ratio',
    'target',
    'right',
    'target',
    'at random',
  ],
  models.flatMap((model) =>
    COMPARISONS.map(({ way, kind, most }) => {
      const app = meansOf((student) => practise(model, kind, PRACTICES[way].app, student));
      const random = meansOf((student) => practise(model, kind, PRACTICES[way].random, student));
      const ratio = app('steps') / random('steps');
      const success = app('right') / app('questions');
      return [
        ...[model, way, kind, app('days'), app('steps'), random('steps'), ratio.toFixed(2)],
        most === null ? '' : `${most} ${verdict(ratio <= most)}`,
        percent(success),
        way === 'missions' ? verdict(success >= LEAST_SUCCESS) : '',
        percent(random('right') / random('questions')),
      ];
    }),
  ),
);
printTable(
  `After ${FIRST_DAYS} missions`,
  ['memory', 'student', 'steps a day', 'shown', 'right', 'known or fluent', 'fluent'],
  models.flatMap((model) =>
    (Object.keys(KINDS) as Kind[]).map((kind) => {
      const mean = meansOf((student) => practise(model, kind, PRACTICES.missions.app, student, FIRST_DAYS));
      const shares = [
        1 - mean('questions') / mean('steps'),
        mean('right') / mean('questions'),
        mean('known'),
        mean('fluent'),
      ];
      return [model, kind, mean('steps') / FIRST_DAYS, ...shares.map(percent)];
    }),
  ),
);
printTable(
  `Guessers, on their best day of ${GUESSING_DAYS}`,
  ['game', 'known', 'fluent', 'target'],
  Object.entries(GUESSERS).map(([game, guesser]) => {
    const mean = meansOf((student) => guess(guesser, student));
    const isMet = mean('known') < MOST_KNOWN_BY_GUESSING && mean('fluent') === 0;
    return [game, percent(mean('known')), percent(mean('fluent')), verdict(isMet)];
  }),
);
