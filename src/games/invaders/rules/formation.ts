import { clamp, range } from '../../../core/numbers';
import { shuffled } from '../../../core/random';
import { countDown } from '../../../core/stepper';
import type { Alien, Game } from './state';
import {
  COLUMN_WIDTH,
  COLUMNS,
  levelPace,
  MARCH_REACH,
  MARCH_STRIDE,
  RELOAD_SECONDS,
  ROWS,
  SPEEDS,
} from './tuning';

export const ALL_COLUMNS = range(0, COLUMNS - 1);

export function columnX(stride: number, column: number): number {
  return 0.5 + stride * MARCH_STRIDE + (column - (COLUMNS - 1) / 2) * COLUMN_WIDTH;
}

export function nearestColumn(game: Game, x: number): number {
  return clamp(Math.round((x - columnX(game.stride, 0)) / COLUMN_WIDTH), 0, COLUMNS - 1);
}

export function alienX(game: Game, alien: Alien): number {
  return alien.dive?.x ?? alien.spot?.x ?? columnX(game.stride, alien.column);
}

export function frontOf(game: Game, column: number): Alien | null {
  let front: Alien | null = null;
  for (const alien of game.aliens) {
    if (alien.column === column && !alien.dive && alien.row >= (front?.row ?? 0)) front = alien;
  }
  return front;
}

export function frontAliens(game: Game): Alien[] {
  return ALL_COLUMNS.flatMap((column) => frontOf(game, column) ?? []);
}

export function addAlien(game: Game, column: number, row: number, more: Partial<Alien> = {}): Alien {
  const species = game.level + game.wave + row + 1;
  const alien = { id: ++game.aliensMade, column, row, species, choice: null, dive: null, ...more };
  game.aliens.push(alien);
  return alien;
}

/** Keeps the front row filled, so that the formation is seen to touch the line when it gets there. */
export function closeRanks(game: Game): void {
  const marching = game.aliens.filter((alien) => !alien.dive);
  const gap = ROWS - 1 - Math.max(0, ...marching.map((alien) => alien.row));
  for (const alien of marching) alien.row += gap;
}

/** Only the front alien of a column takes a choice, so nothing shields one. Reinforcements fill empty columns. */
export function handOut(game: Game, choices: readonly number[]): void {
  for (const column of ALL_COLUMNS) if (!frontOf(game, column)) addAlien(game, column, 0);
  closeRanks(game);
  for (const alien of game.aliens) alien.choice = null;
  const carriers = shuffled(frontAliens(game), game.alienRandom).slice(0, choices.length);
  carriers
    .sort((a, b) => a.column - b.column)
    .forEach((alien, index) => (alien.choice = choices[index] ?? null));
}

export function removeAlien(game: Game, alien: Alien): void {
  const x = alienX(game, alien);
  for (const ship of game.ships) if (Math.abs(ship.x - x) <= COLUMN_WIDTH) ship.reload = RELOAD_SECONDS;
  game.aliens = game.aliens.filter((other) => other !== alien);
  closeRanks(game);
}

export function march(game: Game): void {
  game.untilStride = countDown(game.untilStride);
  if (game.untilStride > 0) return;
  game.untilStride = SPEEDS[game.settings.speed].strideSeconds * levelPace(game.level);
  if (game.stride === game.marchDirection * MARCH_REACH) {
    game.marchDirection = game.marchDirection > 0 ? -1 : 1;
    game.depth = game.descent;
  } else game.stride += game.marchDirection;
}
