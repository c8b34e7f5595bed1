import { describe, expect, test } from 'vitest';
import { frontOf } from '../../../src/games/invaders/rules/formation';
import { act } from '../../../src/games/invaders/rules/game';
import { aimOf } from '../../../src/games/invaders/rules/ships';
import { classicRules } from '../../../src/games/invaders/rules/waves/classic';
import {
  answerRight,
  choicesOf,
  diverOf,
  eventsOf,
  newGame,
  rightAlien,
  runUntil,
  shoot,
  wait,
  wrongAlien,
} from './players';

const repeat = (count, action) => Array.from({ length: count }, () => action());
const press = (game, ...keys) => keys.forEach((key) => act(game, 0, { type: 'key', key }));
const type = (game, number) => press(game, ...[...String(number)].map(Number), 'enter');

function clearWave(game, player = 0) {
  repeat(8, () => {
    if (diverOf(game)) shoot(game, diverOf(game), player);
    answerRight(game, player);
  });
}

test('a wave opens with three rows and eighteen aliens', () => {
  const { aliens } = newGame();
  expect([aliens.length, new Set(aliens.map(({ row }) => row)).size]).toEqual([18, 3]);
});

describe.each([
  ['easy', 'slow', 100, 20, 500],
  ['easy', 'fast', 140, 28, 700],
  ['medium', 'normal', 240, 24, 1200],
  ['hard', 'fast', 420, 28, 2100],
  ['hard', 'extreme', 480, 32, 2400],
  ['expert', 'extreme', 640, 32, 3200],
])('scores on %s, %s', (difficulty, speed, answer, invader, wave) => {
  test(`are exactly ${answer} an answer, ${invader} an invader and ${wave} a wave`, () => {
    const game = newGame({ difficulty, speed, calm: true });
    shoot(
      game,
      game.aliens.find(({ choice, row }) => choice === null && row === 2),
    );
    expect(game.ships[0].score).toBe(invader);
    answerRight(game);
    expect(game.ships[0].score).toBe(invader + answer);
    repeat(7, () => answerRight(game));
    expect([game.ships[0].score, game.wave]).toEqual([invader + 8 * answer + wave, 2]);
  });
});

test('a wrong answer costs a life, removes that alien, and leaves the problem', () => {
  const game = newGame();
  const { question } = game;
  shoot(game, wrongAlien(game));
  expect([game.ships[0].lives, game.ships[0].score, game.question, choicesOf(game).length]).toEqual([
    2,
    0,
    question,
    4,
  ]);
  answerRight(game);
  expect(
    eventsOf(game, 'answered').map(({ attempt }) => [attempt.correct, attempt.among, attempt.retry]),
  ).toEqual([
    [false, 5, undefined],
    [true, 4, true],
  ]);
});

test('a wrong answer slows the ship for three seconds', () => {
  const game = newGame();
  const distance = () => {
    game.ships[0].x = 0.1;
    act(game, 0, { type: 'steer', direction: 1 });
    wait(game, 0.5);
    act(game, 0, { type: 'steer', direction: 0 });
    return game.ships[0].x - 0.1;
  };
  const usual = distance();
  shoot(game, wrongAlien(game));
  wait(game, 2.4);
  expect(distance()).toBeLessThan(usual / 2);
  wait(game, 0.15);
  expect(distance()).toBeCloseTo(usual, 2);
});

test.each([0.5, 0.75, 1.5, 2])('ship speed %s scales how far the ship goes', (speed) => {
  const [usual, scaled] = [1, speed].map((shipSpeed) => {
    const game = newGame({ shipSpeed });
    const start = game.ships[0].x;
    act(game, 0, { type: 'steer', direction: 1 });
    wait(game, 0.3);
    return game.ships[0].x - start;
  });
  expect(scaled / usual).toBeCloseTo(speed, 5);
});

test('each short press moves one column, and quick presses add up', () => {
  const game = newGame();
  const press = (direction) =>
    [direction, 0].forEach((held) => act(game, 0, { type: 'steer', direction: held }));
  press(-1);
  wait(game, 1);
  expect(aimOf(game, game.ships[0])).toBe(frontOf(game, 1));
  repeat(3, () => press(1));
  wait(game, 1);
  expect(aimOf(game, game.ships[0])).toBe(frontOf(game, 4));
});

test('thinking time leaves out steering', () => {
  const game = newGame({ shipSpeed: 0.5 });
  wait(game, 2);
  game.ships[0].x = rightAlien(game).column > 2 ? 0.06 : 0.94;
  answerRight(game);
  expect(game.seconds).toBeGreaterThan(3);
  expect(eventsOf(game, 'answered')[0].attempt.thinkMs).toBeCloseTo(2000, -2);
});

test('three lost lives end the game', () => {
  const game = newGame();
  repeat(3, () => shoot(game, wrongAlien(game)));
  expect([game.outcome, game.ships[0].lives]).toEqual(['lost', 0]);
});

test('a level is three waves, and gives one lost life back', () => {
  const game = newGame();
  repeat(2, () => shoot(game, wrongAlien(game)));
  repeat(2, () => clearWave(game));
  expect([game.level, game.wave, game.ships[0].lives]).toEqual([1, 3, 1]);
  clearWave(game);
  expect([game.level, game.wave, game.ships[0].lives]).toEqual([2, 1, 2]);
});

test('later levels descend faster', () => {
  const [first, second] = [1, 2].map((firstLevel) => {
    const game = newGame({ firstLevel });
    wait(game, 10);
    return game.descent;
  });
  expect(second).toBeGreaterThan(first);
});

test('calm mode has no descent and no divers, and takes no life', () => {
  const game = newGame({ calm: true, lastLevel: 1, speed: 'extreme' });
  repeat(4, () => shoot(game, wrongAlien(game)));
  wait(game, 300);
  expect([game.depth, eventsOf(game, 'dived'), game.ships[0].lives]).toEqual([0, [], 3]);
  repeat(3, () => clearWave(game));
  expect(game.outcome).toBe('won');
});

describe('two players', () => {
  test('each has a score, and both get the wave bonus', () => {
    const game = newGame({ playerCount: 2, calm: true });
    repeat(6, () => answerRight(game, 0));
    repeat(2, () => answerRight(game, 1));
    expect(game.ships.map(({ score }) => score)).toEqual([6 * 360 + 1800, 2 * 360 + 1800]);
  });

  test('divers wear their colours in turn, and cost the player whose colour they wear', () => {
    const game = newGame({ playerCount: 2 });
    runUntil(game, () => eventsOf(game, 'landed').length === 3);
    expect(eventsOf(game, 'lifeLost').map(({ player }) => player)).toEqual([0, 1, 0]);
  });

  test("either may shoot the other's diver", () => {
    const game = newGame({ playerCount: 2 });
    runUntil(game, () => diverOf(game));
    shoot(game, diverOf(game), 1);
    expect(game.ships.map(({ score, lives }) => [score, lives])).toEqual([
      [0, 3],
      [24, 3],
    ]);
  });

  test.each([
    [0, 2],
    [1, 1],
  ])('after player %i solves a problem, a tap by the first at once makes %i answers', (solver, answers) => {
    const game = newGame({ playerCount: 2 });
    answerRight(game, solver);
    act(game, 0, { type: 'tap', alienId: rightAlien(game).id });
    wait(game, 3);
    expect(eventsOf(game, 'answered')).toHaveLength(answers);
  });

  test('the game goes on until both are out', () => {
    const game = newGame({ playerCount: 2 });
    repeat(3, () => shoot(game, wrongAlien(game), 0));
    expect([game.outcome, aimOf(game, game.ships[0])]).toEqual([null, null]);
    answerRight(game, 1);
    repeat(3, () => shoot(game, wrongAlien(game), 1));
    expect(game.outcome).toBe('lost');
  });

  test('taking turns, each gets problems at their own difficulty, and cannot answer for the other', () => {
    const players = ['expert', 'easy'].map((difficulty) => ({ difficulty, shipSpeed: 1 }));
    const game = newGame({ players, takeTurns: true });
    act(game, 1, { type: 'tap', alienId: rightAlien(game).id });
    wait(game, 3);
    expect(eventsOf(game, 'answered')).toEqual([]);
    for (const player of [0, 1, 0, 1]) answerRight(game, player);
    expect(eventsOf(game, 'answered').map(({ problem }) => problem.difficulty)).toEqual([
      'expert',
      'easy',
      'expert',
      'easy',
    ]);
    expect(game.ships.map(({ score }) => score)).toEqual([960, 240]);
  });
});

describe('recall mode', () => {
  test('shows no numbers, and typing the answer fires', () => {
    const game = newGame({ recall: true });
    expect(choicesOf(game)).toEqual([]);
    wait(game, 2);
    type(game, game.question.problem.answer);
    wait(game, 0.5);
    expect([game.ships[0].score, game.aliens.length]).toEqual([360, 17]);
    expect(eventsOf(game, 'answered')[0].attempt).toMatchObject({ how: 'typed', correct: true });
  });

  test('a digit can be erased, nothing fires before Enter, and a wrong answer costs a life', () => {
    const game = newGame({ recall: true, difficulty: 'expert' });
    wait(game, 1);
    press(game, 1, 2, 3, 4);
    wait(game, 0.5);
    press(game, 'erase', 'erase', 'erase', 'enter');
    wait(game, 0.5);
    expect([eventsOf(game, 'answered')[0].attempt.given, game.ships[0].lives]).toEqual([1, 2]);
  });

  test('typing an answer does not cancel a shot at a diver', () => {
    const game = newGame({ recall: true });
    runUntil(game, () => diverOf(game));
    act(game, 0, { type: 'tap', alienId: diverOf(game).id });
    runUntil(game, () => game.ships[0].shot);
    type(game, game.question.problem.answer);
    wait(game, 0.5);
    expect([diverOf(game), game.ships[0].score]).toEqual([undefined, 24 + 360]);
  });

  test('"I don’t know yet" is a miss that costs no life, and the copied solution earns nothing', () => {
    const game = newGame({ recall: true });
    const passed = game.question;
    press(game, 4, 'pass');
    type(game, passed.problem.answer);
    wait(game, 0.5);
    expect(eventsOf(game, 'answered').map(({ attempt }) => attempt)).toMatchObject([
      { how: 'typed', given: null, correct: false, typingMs: 0 },
      { correct: true, retry: true },
    ]);
    expect(game.ships[0]).toMatchObject({ lives: 3, score: 0, asked: 1, right: 0 });
    expect(game.solved).toBe(0);
    expect(game.question).not.toBe(passed);
  });
});

test('waves take their kinds from the line-up in turn, each with its own length', () => {
  const game = newGame({ calm: true, lineUp: [classicRules, { ...classicRules, name: 'short', length: 2 }] });
  const kinds = [];
  while (eventsOf(game, 'waveWon').length < 3) {
    answerRight(game);
    kinds.push(game.kind.name);
  }
  expect(kinds).toEqual([...Array(8).fill('classic'), 'short', 'short', ...Array(8).fill('classic')]);
});

test.each([
  ['answer', (game) => shoot(game, wrongAlien(game))],
  ['diver', (game) => wait(game, 1)],
  ['formation', (game) => (diverOf(game) ? shoot(game, diverOf(game)) : wait(game, 1))],
])('a game can be lost to the %s, and knows it', (loss, playOn) => {
  const game = newGame();
  while (!game.outcome) playOn(game);
  expect([game.outcome, game.loss]).toEqual(['lost', loss]);
});
