import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expressionText } from '../../../src/arithmetic/problem';
import { range } from '../../../src/core/numbers';
import {
  breachOf,
  cannonsOf,
  finalScore,
  multiplierOf,
  sideFacing,
  strengthOf,
} from '../../../src/games/mission/rules/readings';
import { act, isOver, step } from '../../../src/games/mission/rules/run';
import { POINTS, SHIELDS } from '../../../src/games/mission/rules/tuning';
import { APPROACH_WAVES } from '../../../src/voyage/cast';
import { lineUp } from '../../../src/voyage/line-up';
import { POWERS } from '../../../src/voyage/run';
import { fly, flyTo, give, launch, numberFor, typing, wait } from './pilot';

const SIX = { operations: ['add', 'sub'], schoolYear: 1 };
const DAYS = { typed: {}, Defender: { to: 'mul-6' }, 'a six-year-old’s': { student: SIX, to: undefined } };
const count = ({ events }, type) => events.filter((each) => each === type).length;
const flown = (options, way) => {
  const game = launch(options);
  fly(game, way);
  return game;
};
const at = (way, options) => {
  const game = launch(options);
  flyTo(game, way);
  return game;
};

describe.each(Object.entries(DAYS))('%s day', (_, day) => {
  test('asks what the planner deals and nothing else, and counts every miss', () => {
    const game = flown(day, { missEvery: 3 });
    const asked = game.mission().past.filter(({ how }) => how !== 'shown');
    const firstTries = game.attempts.filter(({ retry }) => !retry);
    expect(firstTries.map((each) => [expressionText(each), each.how])).toEqual(
      asked.map((each) => [expressionText(each), each.how]),
    );
    expect(game.run).toMatchObject({
      asked: asked.length,
      right: asked.length - Math.floor(asked.length / 3),
    });
    expect(count(game, 'entered')).toBe(3);
  });

  test('is replayed by its seed and actions', () => {
    const [game, again] = [launch(day), launch(day)];
    const log = fly(game, { missEvery: 4 });
    for (let steps = 0; !isOver(again.run); steps++) {
      while (log[0]?.[0] === steps) act(again, log.shift()[1]);
      step(again);
    }
    expect([again.run, again.attempts]).toEqual([game.run, game.attempts]);
  });

  test('carries on from what is kept as if nothing had come between', () => {
    const way = { missEvery: 4 };
    let game = launch(day);
    while (!isOver(game.run)) {
      const end = game.run.seconds + 9;
      fly(game, { ...way, until: ({ seconds }) => seconds > end });
      game = launch({ ...day, kept: game.keep() });
    }
    expect(game.keep().run).toEqual(flown(day, way).keep().run);
  });
});

test.each([{}, { to: 'mul-6' }, { isFight: true }])(
  'the rules let a child who takes 1.5 s do 28 problems a minute (%o)',
  (day) => {
    const { run } = flown(day);
    // The shell holds the last frames for a little longer.
    expect((60 * run.asked) / (run.seconds + 1.2)).toBeGreaterThanOrEqual(day.isFight ? 24 : 28);
  },
);

test('care and speed each earn clearly more', () => {
  const scoreOf = (way) => {
    const { run } = flown({}, way);
    return run.score / run.asked;
  };
  const [best, slow, slips, struggles] = [{}, { thinkSeconds: 12 }, { missEvery: 8 }, { missEvery: 3 }].map(
    scoreOf,
  );
  expect(best).toBeGreaterThan(1.1 * slow);
  expect(best).toBeGreaterThan(1.5 * slips);
  expect(slips).toBeGreaterThan(1.5 * struggles);
});

test('no presses at all can lower the score, break the shields’ bounds or count a question twice', () => {
  const action = fc.oneof(
    fc.record({ type: fc.constant('move'), direction: fc.constantFrom(-1, 1) }),
    fc.record({ type: fc.constant('choose'), number: fc.nat(12) }),
    fc.record({ type: fc.constant('key'), key: fc.constantFrom(0, 4, 7, 'enter', 'erase', 'pass') }),
    fc.constantFrom({ type: 'fire' }, { type: 'skip' }, 'right', 'right', 'wait', 'wait'),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(DAYS)),
      fc.array(action, { minLength: 250, maxLength: 300 }),
      (day, actions) => {
        const game = launch(day);
        const { run } = game;
        for (const each of actions) {
          const { score } = run;
          if (each === 'wait') wait(game, 1);
          else if (each !== 'right') act(game, each);
          else if (run.turn) give(game);
          expect(run.score >= score && run.shields >= 0 && run.shields <= SHIELDS).toBe(true);
        }
        expect(run.asked).toBe(game.mission().past.filter(({ how }) => how !== 'shown').length);
      },
    ),
    { seed: 1, numRuns: 5 },
  );
});

describe('a typed answer', () => {
  test('brings the next question at once', () => {
    const game = at('typed');
    const { turn } = game.run;
    give(game);
    expect(game.run.turn).not.toBeNull();
    expect(game.run.turn).not.toBe(turn);
  });

  test.each(['chosen', 'caught'])('shoots where answers are %s, and is recorded as that', (way) => {
    const game = at(way, { to: 'mul-6' });
    for (const action of typing(numberFor(game.run.turn))) act(game, action);
    expect(game.attempts.at(-1)).toMatchObject({ how: way, correct: true });
  });
});

test('every eighth raider of the assault is a flagship, whose bonus needs a first try', () => {
  const pointsAt = (hits, isRight) => {
    const game = launch({ student: { calm: true }, power: 'bubble' });
    fly(game, {
      until: (run) =>
        run.place?.stage === 'assault' && run.hits === hits && run.turn?.deal.kind === 'question',
    });
    if (!isRight) give(game, false);
    const points = [];
    game.emit = (event) => event.type === 'hit' && points.push(event.points);
    give(game);
    return points[0] - (isRight ? POINTS.answer * multiplierOf(game.run) : POINTS.secondTry);
  };
  expect([pointsAt(6, true), pointsAt(7, true), pointsAt(7, false)]).toEqual([0, POINTS.flagship, 0]);
});

describe('shields', () => {
  test('a miss costs one and the combo, and a second miss shows the fact and costs no more', () => {
    const game = at('typed');
    give(game, false);
    expect(game.run).toMatchObject({ shields: 2, combo: 0, turn: { isRevealed: false } });
    give(game, false);
    expect(game.run).toMatchObject({ shields: 2, turn: { isRevealed: true } });
    const [{ score }, recorded] = [game.run, game.attempts.length];
    give(game);
    expect([game.run.score, game.attempts.length]).toEqual([score, recorded]);
  });

  test('five in a row mend one, and so does each new stage', () => {
    const game = at('typed');
    give(game, false);
    fly(game, { until: ({ combo }) => combo === 4 });
    expect(game.run.shields).toBe(2);
    fly(game, { until: ({ combo }) => combo === 5 });
    expect(game.run.shields).toBe(SHIELDS);

    fly(game, { missEvery: 1, until: ({ place }) => place.stage === 'guardian' });
    expect(game.run.shields).toBe(1);
  });

  test('the youngest win one back by putting their miss right', () => {
    const game = at('chosen', { student: SIX, to: undefined });
    give(game, false);
    expect(game.run.shields).toBe(2);
    wait(game, 1);
    give(game);
    expect(game.run.shields).toBe(SHIELDS);
  });

  test('"I don’t know yet" costs none', () => {
    const game = at('typed');
    act(game, { type: 'key', key: 'pass' });
    expect(game.run).toMatchObject({ shields: SHIELDS, combo: 0, turn: { isRevealed: true } });
  });

  test('one raider gets through, however long a question takes, and the question stays', () => {
    const game = at('typed');
    const { turn, combo } = game.run;
    wait(game, 120);
    expect(game.run).toMatchObject({ shields: 2, combo, turn });
  });

  test.each([{ calm: true }, { alwaysCalm: true }, { timeLimit: null }, { support: true }])(
    'none gets through for %o',
    (student) => {
      const game = at('chosen', { student });
      wait(game, 120);
      expect(game.run.shields).toBe(SHIELDS);
    },
  );

  test('those that are kept are a bonus, which is known at the last answer', () => {
    const game = launch({ student: SIX, to: undefined });
    fly(game, { until: () => !game.mission().step });
    const [promised, { score }] = [finalScore(game.run), game.run];
    fly(game);
    expect(game.run.score).toBe(promised);
    expect(promised - score).toBeGreaterThanOrEqual(SHIELDS * POINTS.shield);
  });
});

test('a double press or tap answers only once', () => {
  const game = at('chosen');
  give(game);
  for (const seconds of [0.1, 0.1, 0.2]) {
    wait(game, seconds);
    act(game, { type: 'fire' });
  }
  expect(game.attempts).toHaveLength(1);
});

test('in Defender each number comes at a wrong side, and no one side catches them all', () => {
  for (const seed of range(1, 4)) {
    const game = launch({ to: 'mul-4', seed });
    fly(game, {
      until({ turn }) {
        if (turn?.deal.sides && turn.deal.kind === 'question' && turn.age === 0)
          expect(turn.deal.problem.answer % sideFacing(game.run)).not.toBe(0);
      },
    });
    const catches = game.attempts.filter(({ how }) => how === 'caught');
    expect(catches[0].sides.filter((side) => catches.every(({ number }) => number % side === 0))).toEqual([]);
  }
});

describe('a wing mate', () => {
  test.each(POWERS)('with %s shows its power, and sooner once it has grown', (power) => {
    const [young, grown] = [0, 3].map((form) => count(flown({ power, form, isFight: true }), 'power'));
    expect(young).toBeGreaterThan(0);
    expect(grown).toBeGreaterThan(young);
  });

  function charged(power) {
    const game = launch({ power });
    fly(game, { until: ({ charm, turn }) => charm > 0 && turn?.deal.kind === 'question' });
    return game;
  }

  test('keeps the combo through one miss', () => {
    const game = charged('keeper');
    const { combo } = game.run;
    give(game, false);
    expect(game.run).toMatchObject({ combo, shields: 2, charm: 0 });
  });

  test('takes a hit with its bubble', () => {
    const game = charged('bubble');
    give(game, false);
    expect(game.run).toMatchObject({ combo: 0, shields: SHIELDS, charm: 0 });
  });

  test('freezes the raiders', () => {
    const game = charged('frost');
    wait(game, 60);
    expect(game.run.shields).toBe(SHIELDS);
  });

  test('mends a shield', () => {
    const game = at('chosen', { power: 'mend', form: 3 });
    give(game, false);
    fly(game, { until: () => count(game, 'power') > 0 });
    expect(game.run.shields).toBe(SHIELDS);
  });

  test.each([
    ['boost', () => POINTS.answer * 4, true],
    ['gold', (run) => 2 * POINTS.answer * multiplierOf(run), true],
    ['cheer', () => POINTS.answer, false],
  ])('with %s raises what an answer earns', (power, pointsOf, isRight) => {
    const game = charged(power);
    const { score } = game.run;
    wait(game, 4);
    if (!isRight) (give(game, false), wait(game, 1));
    const points = pointsOf(game.run);
    give(game);
    expect(game.run.score - score).toBe(points);
  });
});

test('a gate keeps its damage from day to day, and its guardian falls only when the family is earned', () => {
  const student = { operations: ['add'], schoolYear: 2, families: ['add-doubles'] };
  const { summary } = launch({ student });
  const endings = range(1, 14).map((day) => {
    const game = launch({ student, summary, day: 20_000 + day, seed: day, to: 'add-doubles' });
    const before = game.run.siegeBefore.share;
    fly(game, { missEvery: day === 1 ? 3 : 0 });
    const { run } = game;
    expect(run.siege.share).toBeGreaterThanOrEqual(before);
    expect(strengthOf(run) === 0).toBe(Boolean(summary.totals.families['add-doubles'].earnedDay));
    return run.ending;
  });
  expect(endings.filter((ending) => ending === 'beaten')).toHaveLength(1);
  expect(endings.at(-1)).toBe('friend');
});

test('a gate is whole at first sight, and every right answer weakens it', () => {
  const game = launch({ student: SIX, to: 'add-withinFive' });
  const { run } = game;
  fly(game, { missEvery: 3, until: ({ hasGate }) => hasGate });
  expect([breachOf(run), strengthOf(run), cannonsOf(run)]).toEqual([0, 1, run.place.steps]);
  while (!run.ending) {
    const [{ hits }, strength] = [run, strengthOf(run)];
    fly(game, { until: () => run.hits > hits || run.ending });
    expect(strengthOf(run)).toBeLessThan(strength);
  }
  expect([breachOf(run), cannonsOf(run)]).toEqual([run.siege.share, 0]);
  expect(breachOf(run)).toBeGreaterThan(0);
});

test('each mission brings one new kind of wave until all are met, and never flies yesterday’s', () => {
  const missions = [];
  for (const number of range(1, 30)) {
    const waves = lineUp(missions);
    expect(waves).not.toEqual(missions.at(-1)?.waves);
    missions.push({ waves });
    expect(new Set(missions.flatMap((each) => each.waves)).size).toBe(
      Math.min(number + 1, APPROACH_WAVES.length),
    );
  }
});
