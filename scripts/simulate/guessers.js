import { createDesk } from './desk.js';
import { engine } from './load.js';

export const GUESSING_DAYS = 40;
const ANSWERS_A_DAY = 36;

const createGuesser = (random) => ({
  guess: (options) => engine.pick(options, random),
  thinkMs: 800,
  typingMs: 400,
});
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

const invaders = (operation, difficulty, among) => ({
  operation,
  pool: engine.modePool(operation, difficulty),
  missCostsLife: true,
  guess(problem, guesser, random) {
    const given = guesser.guess(engine.createChoices(problem, among, random));
    return { how: 'chosen', among, given, correct: given === problem.answer };
  },
});

const defender = (sides) => ({
  operation: 'mul',
  pool: engine.factPool(engine.FACTS.mul.filter(({ left }) => sides.includes(left))),
  guess({ answer }, guesser) {
    const given = guesser.guess(sides);
    return { how: 'caught', number: answer, sides, turned: true, given, correct: answer % given === 0 };
  },
});

/** The guesser knows how large the answers get, which is luckiest where they are few. */
const typing = (operation, largest) => ({
  operation,
  pool: engine.factPool(engine.FACTS[operation]),
  guess({ answer }, guesser) {
    const given = guesser.guess(upTo(largest));
    return { how: 'typed', typingMs: guesser.typingMs, given, correct: given === answer };
  },
});

export const GUESSING_GAMES = {
  'Invaders × Hard, 4 choices': invaders('mul', 'hard', 4),
  'Invaders × Hard, 5 choices': invaders('mul', 'hard', 5),
  'Invaders + Easy, 4 choices': invaders('add', 'easy', 4),
  'Defender level 1': defender([3, 4, 5, 7]),
  'Defender level 4': defender(upTo(12).slice(1)),
  'Typing ×': typing('mul', 144),
  'Typing −': typing('sub', 9),
};

/** The most facts that were ever known, and fluent, at the end of a day, as a share of the operation's. */
export function runGuesser(game, seed) {
  const { operation, guess, ...round } = GUESSING_GAMES[game];
  const random = engine.seededRandom(seed, 2);
  const guesser = createGuesser(engine.seededRandom(seed, 1));
  const desk = createDesk(random);
  const respond = (problem) => ({ thinkMs: guesser.thinkMs, ...guess(problem, guesser, random) });
  const most = { known: 0, fluent: 0 };
  for (let day = 1; day <= GUESSING_DAYS; day++) {
    desk.nextDay();
    desk.play({ ...round, length: ANSWERS_A_DAY, respond });
    most.known = Math.max(most.known, desk.shareWith(['known', 'fluent'], engine.FACTS[operation]));
    most.fluent = Math.max(most.fluent, desk.shareWith(['fluent'], engine.FACTS[operation]));
  }
  return most;
}
