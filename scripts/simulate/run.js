import { parseArgs } from 'node:util';
import { GUESSING_DAYS, GUESSING_GAMES, runGuesser } from './guessers.js';
import { FIRST_DAYS, PRACTICES, runLearner } from './learners.js';
import { engine } from './load.js';

function readOptions() {
  const options = { students: { type: 'string', default: '10' }, seed: { type: 'string', default: '1' } };
  try {
    const entries = Object.entries(parseArgs({ options }).values).map(([name, text]) => {
      if (!/^[1-9]\d*$/.test(text))
        throw new Error(`--${name} takes a whole number from 1 up, not "${text}".`);
      return [name, Number(text)];
    });
    return Object.fromEntries(entries);
  } catch (error) {
    console.error(`${error.message}\nUsage: npm run simulate -- [--students 10] [--seed 1]`);
    process.exit(2);
  }
}

const { students, seed } = readOptions();
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** The mean of each figure over the same students, by their seeds. */
function averaged(run) {
  const results = Array.from({ length: students }, (_, index) => run(1000 * seed + index));
  const mean = (field) => results.reduce((total, result) => total + result[field], 0) / students;
  return Object.fromEntries(Object.keys(results[0]).map((field) => [field, mean(field)]));
}

function printTable(title, header, rows) {
  const lines = [header, ...rows].map((row) => row.map(String));
  const widths = header.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  console.log(`\n${title}\n`);
  for (const line of lines) console.log(line.map((cell, column) => cell.padEnd(widths[column])).join('  '));
}

const learners = Object.keys(engine.KINDS).flatMap((kind) =>
  Object.keys(PRACTICES).map((practice) => {
    const [tutored, uniform] = [false, true].map((isUniform) =>
      averaged((student) => runLearner(kind, practice, isUniform, student)),
    );
    return { kind, practice, tutored, uniform, ratio: tutored.answers / uniform.answers };
  }),
);
const guessers = Object.keys(GUESSING_GAMES).map((game) => ({
  game,
  ...averaged((student) => runGuesser(game, student)),
}));
const withMuchToLearn = learners.filter(({ kind }) => ['beginner', 'partial knower'].includes(kind));

console.log(`Simulated students: the mean of ${students} of each kind, seed ${seed}.`);
printTable(
  'Answers until 90% of the 144 products are retained a week later',
  ['student', 'practice', 'scheduler', 'random', 'ratio', 'misses', 'misses at random'],
  withMuchToLearn.map(({ kind, practice, tutored, uniform, ratio }) => [
    kind,
    practice,
    Math.round(tutored.answers),
    Math.round(uniform.answers),
    ratio.toFixed(2),
    Math.round(tutored.misses),
    Math.round(uniform.misses),
  ]),
);
printTable(
  `The first ${FIRST_DAYS} school days`,
  ['student', 'practice', 'success', 'success at random', 'known or fluent', 'fluent'],
  learners.map(({ kind, practice, tutored, uniform }) => [
    kind,
    practice,
    ...[tutored.success, uniform.success, tutored.known, tutored.fluent].map(percent),
  ]),
);
printTable(
  `Guessers, on their best day of ${GUESSING_DAYS}`,
  ['game', 'known', 'fluent'],
  guessers.map(({ game, known, fluent }) => [game, percent(known), percent(fluent)]),
);

const successIn = (wanted) =>
  learners.find(({ kind, practice }) => kind === 'partial knower' && practice === wanted).tutored.success;
const worst = (field) => Math.max(...guessers.map((guesser) => guesser[field]));
const target = (name, figure, isMet) => [name, figure, isMet ? 'met' : 'MISSED'];
printTable(
  'Targets',
  ['target', 'figure', 'result'],
  [
    ...withMuchToLearn.map(({ kind, practice, ratio }) =>
      target(`at most half the answers: ${kind}, ${practice}`, ratio.toFixed(2), ratio <= 0.5),
    ),
    target(
      '80–92% success for partial knowers',
      percent(successIn('typing')),
      successIn('typing') >= 0.8 && successIn('typing') <= 0.92,
    ),
    target(
      '93% success where a miss costs a life',
      percent(successIn('invaders')),
      successIn('invaders') >= 0.93,
    ),
    target("under 2% of a guesser's facts known", percent(worst('known')), worst('known') < 0.02),
    target("none of a guesser's facts fluent", percent(worst('fluent')), worst('fluent') === 0),
  ],
);
