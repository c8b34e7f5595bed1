import { describe, expect, test } from 'vitest';
import { cyclic } from '../../../src/core/lists';
import { pick, seededRandom, shuffled } from '../../../src/core/random';
import { range } from '../../../src/core/numbers';
import {
  cometTutor,
  hearComet,
  isCoreOpen,
  LAYERS,
  newComet,
  stepComet,
  typeAtCore,
} from '../../../src/games/defender/rules/comet';
import { act, createGame, step } from '../../../src/games/defender/rules/game';
import { problemOfFact } from '../../../src/learning/pools';

const SIDES = [3, 4, 5, 7, 8, 9];
const SEEDS = range(1, 12);

function newFight(seed, rights = shuffled(range(1, 12), seededRandom(seed))) {
  const comet = newComet(SIDES);
  const [catches, heard, blows] = [[], [], []];
  // The first fact goes into the core.
  let dealt = -1;
  const tutor = {
    next: () => problemOfFact({ operation: 'mul', left: 9, right: cyclic(rights, dealt++) }),
    observe: (_, correct) => heard.push(correct),
  };
  const settings = {
    seed,
    pace: 'steady',
    levels: [SIDES],
    firstLevel: 1,
    catchesPerLevel: null,
    tables: [],
  };
  const game = createGame(
    settings,
    () => cometTutor(comet, tutor),
    (event) => {
      hearComet(comet, event);
      if (event.type === 'caught') catches.push({ ...event.attempt, flown: game.age });
    },
  );
  /** Turns to the side that `choose` names and lets the comet land, until it has landed `most` times. */
  function play(choose, most = 200, type = ({ answer }) => answer) {
    while (game.phase !== 'won' && catches.length < most) {
      if (game.phase === 'flying' && game.turnedAt === null)
        act(game, { type: 'tap', side: choose(game.fact.answer) });
      if (isCoreOpen(comet) && comet.seconds > 2)
        blows.push(
          [...[...String(type(comet.core))].map(Number), 'enter'].map((key) => typeAtCore(comet, key)).pop(),
        );
      if (!stepComet(comet)) step(game);
    }
  }
  return { game, comet, catches, heard, blows, play };
}

const working = (number) => SIDES.filter((side) => number % side === 0);
const failing = (number) => SIDES.find((side) => number % side !== 0);

describe('the comet', () => {
  test('is peeled one factor at a time, and flies as slowly as any number', () => {
    const { play, catches, comet, heard } = newFight(1, [8]);
    play((number) => (number === 72 ? 8 : 3), 3);
    expect(catches.map(({ number }) => number)).toEqual([72, 9, 3]);
    expect(comet.layers).toBe(LAYERS - 1);
    expect(heard).toEqual([true]);
    for (const { flown } of catches) expect(flown).toBeGreaterThanOrEqual(10);
  });

  test.each(SEEDS)('falls to any right sides, and every catch is a true fact (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const { play, catches, game } = newFight(seed);
    play((number) => pick(working(number), random));
    expect(game.phase).toBe('won');
    for (const { left, right, number, correct } of catches) {
      expect([left * right, correct]).toEqual([number, true]);
      expect(right).toBeLessThanOrEqual(12);
    }
  });

  test.each(SEEDS)('is not beaten by luck in 40 catches (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const { play, game } = newFight(seed);
    play(() => pick(SIDES, random), 40);
    expect(game.phase).not.toBe('won');
  });

  test('starts a layer afresh after one miss, and grows one back after two in a row', () => {
    const { play, comet } = newFight(1, [1, 8, 7, 6]);
    play(() => 9, 1);
    play(failing, 2);
    expect([comet.layers, comet.left]).toEqual([LAYERS - 1, null]);
    play(failing, 3);
    expect(comet.layers).toBe(LAYERS);
  });

  test('is beaten only by a typed product, which returns once after a miss and then gives way', () => {
    const { play, blows, game } = newFight(3);
    play(
      (number) => working(number).pop(),
      200,
      ({ answer }) => answer + Number(blows.length < 2),
    );
    expect(game.phase).toBe('won');
    expect(blows.map(({ how, correct }) => `${how} ${correct}`)).toEqual([
      'typed false',
      'typed false',
      'typed true',
    ]);
    expect(blows.map(({ right }) => right === blows[0].right)).toEqual([true, true, false]);
    expect(blows[2]).toMatchObject({ given: 9 * blows[2].right, thinkMs: expect.closeTo(2000, -2) });
  });

  test('is replayed by its seed and actions', () => {
    const [first, second] = [newFight(5), newFight(5)];
    for (const { play } of [first, second]) play((number) => working(number)[0]);
    expect(second.catches).toEqual(first.catches);
    expect([second.game.score, second.game.cannon]).toEqual([first.game.score, first.game.cannon]);
  });
});
