import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/numbers';
import { pick, seededRandom } from '../../../src/core/random';
import { createGame } from '../../../src/games/defender/rules/game';
import { LEVELS, sidesForTables } from '../../../src/games/defender/rules/levels';
import { flightOf, sideFacing, sidesOf } from '../../../src/games/defender/rules/state';
import { createSurvival, survivalSettings } from '../../../src/games/defender/rules/survival';
import { createTutor } from '../../../src/learning/tutor';
import { createJournal, emptyLog } from '../../../src/stage/journal';

function newRound({ seed = 1, isRising = true, log = emptyLog(), ...settings } = {}) {
  const [events, course, journal] = [[], createSurvival(isRising), createJournal(log)];
  const game = createGame(
    survivalSettings({ seed, pace: 'steady', levels: LEVELS, tables: [], ...settings }),
    (pool) => journal.dealer(createTutor([{ pool }], null, seededRandom(seed)), { isSeeded: true }),
    (event) => events.push(event),
  );
  const rules = journal.run({ step: () => course.step(game), act: (action) => course.act(game, action) });
  const attempts = () => events.flatMap(({ attempt }) => attempt ?? []);
  return { game, course, state: course.state, events, attempts, log, ...rules };
}

const sidesThat = (game, works) => sidesOf(game).filter((side) => (game.fact.answer % side === 0) === works);
const rightSide = (game) => Math.max(...sidesThat(game, true));

/** Thinks for a second and a half, turns by keys at five presses a second, and pulls. */
function play(round, seconds, chooseSide = rightSide) {
  const { game } = round;
  let [shot, side, pressAt] = [0, 0, 0];
  while (game.seconds < seconds && !round.state.isLost) {
    if (game.phase === 'flying' && shot !== game.shotsFired)
      [shot, side, pressAt] = [game.shotsFired, chooseSide(game), 1.5];
    if (game.phase === 'flying' && game.age >= pressAt) {
      const sides = sidesOf(game);
      const ahead = (sides.indexOf(sideFacing(game)) - sides.indexOf(side) + sides.length) % sides.length;
      round.act(
        ahead === 0 ? { type: 'pull' } : { type: 'turn', direction: ahead > sides.length / 2 ? -1 : 1 },
      );
      pressAt += 0.2;
    }
    round.step();
  }
  return round;
}

describe.each(['untimed', 'relaxed', 'steady', 'brisk'])('Survival at the %s pace', (pace) => {
  test.each([[LEVELS], [[sidesForTables([6, 7])]]])(
    'a perfect player keeps every shield for three minutes',
    (levels) => {
      for (const seed of range(1, 4)) {
        const attempts = play(newRound({ seed, pace, levels }), 180).attempts();
        expect(attempts.length).toBeGreaterThan(50);
        for (const { correct, left, right, number } of attempts)
          expect([correct, left * right]).toEqual([true, number]);
        expect(attempts.filter(({ turned }) => turned).length / attempts.length).toBeGreaterThan(0.75);
      }
    },
  );

  test('a random player loses, and each catch is judged by divisibility', () => {
    for (const seed of range(1, 10)) {
      const random = seededRandom(seed, 9);
      const round = play(newRound({ seed, pace }), 180, (game) => pick(sidesOf(game), random));
      expect(round.state).toEqual({ shields: 0, isLost: true });
      for (const { correct, number, given } of round.attempts()) expect(correct).toBe(number % given === 0);
    }
  });
});

test('the pace rises until even a perfect player loses, unless a teacher has fixed it', () => {
  expect(play(newRound(), 900).state.isLost).toBe(true);
  const fixed = play(newRound({ isRising: false }), 900);
  expect([fixed.state.shields, flightOf(fixed.game)]).toEqual([3, 12]);
});

test('a seed gives the same numbers whatever is missed, and a level gives a shield back', () => {
  const numbersOf = (round) =>
    round
      .attempts()
      .map(({ number }) => number)
      .slice(0, 25);
  const slips = play(newRound(), 150, (game) =>
    game.shotsFired % 10 === 3 ? sidesThat(game, false)[0] : rightSide(game),
  );
  expect(numbersOf(slips)).toEqual(numbersOf(play(newRound(), 150)));
  expect(slips.attempts().filter(({ correct }) => !correct).length).toBeGreaterThan(3);
  expect(slips.state.isLost).toBe(false);
});

test('waiting numbers come in their order from their own cannons, and time spent reading them is thinking time', () => {
  const round = play(newRound(), 1);
  const { game } = round;
  const [next, after] = round.course.queued(game);
  expect(new Set([game.cannon, next.cannon, after.cannon]).size).toBe(3);
  round.act({ type: 'tap', side: rightSide(game) });
  const turnedAt = game.seconds;
  while (game.shotsFired < 2) round.step();
  expect(game).toMatchObject(next);
  round.act({ type: 'tap', side: rightSide(game) });
  round.act({ type: 'pull' });
  expect(round.attempts()[1].thinkMs).toBe(Math.round(1000 * (game.seconds - turnedAt)));
});

test('a seed and its actions replay the round', () => {
  const round = play(newRound({ seed: 5 }), 90, (game) =>
    game.shotsFired === 12 ? sidesThat(game, false)[0] : rightSide(game),
  );
  const again = newRound({ seed: 5, log: JSON.parse(JSON.stringify(round.log)) });
  expect([again.events, again.state, again.game.score]).toEqual([
    round.events,
    round.state,
    round.game.score,
  ]);
});
