import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expressionText } from '../../../src/arithmetic/problem';
import { seededRandom } from '../../../src/core/random';
import { act, createGame, step } from '../../../src/games/invaders/rules/game';
import { classicRules } from '../../../src/games/invaders/rules/waves/classic';
import { modePool } from '../../../src/learning/pools';
import { createTutor } from '../../../src/learning/tutor';
import { createJournal, emptyLog } from '../../../src/stage/journal';
import { newGame } from '../invaders/players';

const tutorWith = (seed) => createTutor([{ pool: modePool('mul', 'easy') }], null, seededRandom(seed));

function journalled(tutor, log) {
  const journal = createJournal(log);
  const heard = [];
  const hear = (event) => journal.isReplaying || heard.push(event);
  const game = createGame(newGame({ calm: true }).settings, [classicRules], journal.dealer(tutor), hear);
  return { game, heard, ...journal.run({ step: () => step(game), act: (action) => act(game, 0, action) }) };
}

const action = fc.oneof(
  fc.record({ type: fc.constant('steer'), direction: fc.constantFrom(-1, 0, 1) }),
  fc.record({ type: fc.constant('tap'), alienId: fc.integer({ min: 1, max: 24 }) }),
  fc.constant({ type: 'fire' }),
);

test('a log brings a round back exactly and silently, though its tutor would now deal other problems', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(400), action), { minLength: 30, maxLength: 60 }), (moves) => {
      const log = emptyLog();
      const first = journalled(tutorWith(1), log);
      for (const [steps, move] of moves) {
        for (let count = 0; count < steps; count++) first.step();
        first.act(move);
      }
      const second = journalled(tutorWith(2), JSON.parse(JSON.stringify(log)));
      expect(JSON.stringify(second.game)).toBe(JSON.stringify(first.game));
      expect(second.heard).toEqual([]);
    }),
    { numRuns: 20 },
  );
});

test('a new tutor hears nothing of a problem that it did not deal, and does not deal it again at once', () => {
  const last = tutorWith(5).next(0);
  const heard = [];
  const tutor = { ...tutorWith(5), observe: (...answer) => heard.push(answer) };
  const dealer = createJournal({ ...emptyLog(), problems: [last] }).dealer(tutor);
  expect(dealer.next(0)).toEqual(last);
  dealer.observe(0, false);
  expect(expressionText(dealer.next(0))).not.toBe(expressionText(last));
  dealer.observe(0, true);
  expect(heard).toEqual([[0, true]]);
});
