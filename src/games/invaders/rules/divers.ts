import { itemAt } from '../../../core/lists';
import { pick } from '../../../core/random';
import { countDown, STEP_SECONDS } from '../../../core/stepper';
import { alienX, closeRanks, frontAliens, removeAlien } from './formation';
import { nextInTurn, type Game, type Question } from './state';
import { secondsBetweenDives, SPEEDS } from './tuning';
import { loseLife } from './course';

function launchDiver(game: Game): void {
  const isTargeted = (id: number): boolean => game.ships.some(({ shot }) => shot?.target?.id === id);
  const plain = game.aliens.filter(({ id, choice, dive }) => choice === null && !dive && !isTargeted(id));
  // One from the front passes no number on its way down.
  const front = frontAliens(game).filter((alien) => plain.includes(alien));
  if (plain.length === 0) return;
  const alien = pick(front.length > 0 ? front : plain, game.alienRandom);
  const owner = (game.lastDiverOwner = nextInTurn(game, game.lastDiverOwner));
  alien.dive = { x: alienX(game, alien), fromDepth: game.depth, owner, progress: 0 };
  closeRanks(game);
  game.emit({ type: 'dived', alien });
}

/** A dive takes the same time from any height, and ends before the next begins, so each can be reached. */
export function moveDivers(game: Game, { problem }: Question): void {
  const { speed } = game.settings;
  game.untilDive = countDown(game.untilDive);
  if (game.untilDive === 0) {
    game.untilDive = secondsBetweenDives(problem, speed);
    launchDiver(game);
  }
  const diver = game.aliens.find(({ dive }) => dive);
  if (!diver?.dive) return;
  diver.dive.progress = Math.min(1, diver.dive.progress + STEP_SECONDS / SPEEDS[speed].diveSeconds);
  if (diver.dive.progress < 1 || game.ships.some(({ shot }) => shot?.target === diver)) return;
  game.emit({ type: 'landed', alien: diver });
  removeAlien(game, diver);
  loseLife(game, itemAt(game.ships, diver.dive.owner), 'diver');
}
