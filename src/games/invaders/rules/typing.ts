import { readKey, type TypingKey } from '../../../arithmetic/entry';
import { itemAt, sortedBy } from '../../../core/lists';
import { alienX, frontAliens, handOut } from './formation';
import { launch } from './ships';
import { landShot, passQuestion } from './shots';
import type { Game } from './state';

/** A typed answer is fired at the nearest alien. */
export function typeKey(game: Game, key: TypingKey): void {
  const { question } = game;
  if (!question?.isTyped || game.ships.some(({ shot }) => shot?.typed)) return;
  const ship = itemAt(game.ships, question.player);
  const { entry, answer } = readKey(question.entry, key, 1000 * question.age);
  question.entry = entry;
  if (!answer) return;
  if (answer.given === null) return passQuestion(game, ship, question, answer);

  // A shot that is on its way to a diver must not be lost.
  landShot(game, ship);
  if (frontAliens(game).length === 0) handOut(game, []);
  const nearest = sortedBy(frontAliens(game), (alien) => Math.abs(alienX(game, alien) - ship.x));
  launch(game, ship, itemAt(nearest, 0), answer);
}
