import type { TypedAnswer } from '../../../arithmetic/entry';
import { clamp } from '../../../core/numbers';
import { countDown, STEP_SECONDS } from '../../../core/stepper';
import { alienX, columnX, frontOf, nearestColumn } from './formation';
import { mayAnswer, type Alien, type Game, type Ship } from './state';
import {
  COLUMN_WIDTH,
  COLUMNS,
  READING_SECONDS,
  SHIP_WIDTHS_PER_SECOND,
  SLOWED_SHARE,
  TAP_SECONDS,
} from './tuning';

const EDGE = 0.06;
/** A little over half a column, so that a ship resting under any column next to a diver can hit it. */
const DIVER_REACH = COLUMN_WIDTH * 0.55;
/** When a partner solves a problem, a tap that was meant for it must not land on the next. */
const PARTNER_GUARD_SECONDS = 0.4;

function diverAbove(game: Game, ship: Ship): Alien | undefined {
  return game.aliens.find(({ dive }) => dive && Math.abs(dive.x - ship.x) <= DIVER_REACH);
}

/** The highlighted alien: the one that a shot fired now would hit. */
export function aimOf(game: Game, ship: Ship): Alien | null {
  if (ship.lives === 0) return null;
  const tapped = ship.errand?.target;
  if (tapped && Math.abs(alienX(game, tapped) - ship.x) < COLUMN_WIDTH / 2) return tapped;
  const alien = diverAbove(game, ship) ?? frontOf(game, nearestColumn(game, ship.x));
  const isOffLimits = alien && alien.choice !== null && !mayAnswer(game, ship);
  return isOffLimits ? null : alien;
}

export function launch(game: Game, ship: Ship, target: Alien | null, typed: TypedAnswer | null): void {
  ship.shot = { fromX: ship.x, target, question: game.question, typed, progress: 0 };
  game.emit({ type: 'fired', player: ship.player });
}

export function fire(game: Game, ship: Ship): void {
  const target = aimOf(game, ship);
  const isUnread = !game.question || game.question.age < READING_SECONDS || ship.reload > 0;
  if (ship.shot || (isUnread && !target?.dive)) return;
  ship.errand = null;
  launch(game, ship, target, null);
}

export function steer(game: Game, ship: Ship, direction: Ship['steering']): void {
  if (direction === ship.steering) return;
  const column = nearestColumn(game, ship.x);
  if (direction !== 0) {
    // Quick presses add up, so count from where the last one was heading.
    const isAhead = ship.heading !== null && Math.sign(ship.heading - column) === direction;
    ship.steeredFrom = isAhead ? (ship.heading ?? column) : column;
    ship.heading = null;
    ship.errand = null;
  } else if ((column - ship.steeredFrom) * ship.steering <= 0) {
    // However short a press is, it moves the ship one column.
    ship.heading = clamp(ship.steeredFrom + ship.steering, 0, COLUMNS - 1);
  }
  ship.steering = direction;
}

export function tap(game: Game, ship: Ship, alienId: number): void {
  const target = game.aliens.find((alien) => alien.id === alienId);
  if (!target || !game.question || ship.shot?.target === target || ship.errand?.target === target) return;
  if (target.choice !== null && !mayAnswer(game, ship)) return;
  const wasOvertaken = !game.settings.takeTurns && game.lastSolver !== ship.player;
  if (wasOvertaken && !target.dive && game.question.age < PARTNER_GUARD_SECONDS) return;
  ship.heading = null;
  ship.errand = { target, wait: TAP_SECONDS };
}

export function flyTo(ship: Ship, column: number): void {
  ship.heading = clamp(column, 0, COLUMNS - 1);
  ship.errand = null;
}

/** Where a ship that nobody steers is going. It stays under its column, so the march never changes its aim. */
function restingX(game: Game, ship: Ship): number {
  if (ship.errand) return alienX(game, ship.errand.target);
  if (ship.heading !== null) return columnX(game.stride, ship.heading);
  return diverAbove(game, ship)?.dive?.x ?? columnX(game.stride, nearestColumn(game, ship.x));
}

export function moveShip(game: Game, ship: Ship): void {
  ship.slowed = countDown(ship.slowed);
  ship.reload = countDown(ship.reload);
  if (ship.errand && !game.aliens.includes(ship.errand.target)) ship.errand = null;
  if (ship.steering === 0 && ship.heading === null && !ship.errand && !ship.shot)
    ship.thinkSeconds += STEP_SECONDS;

  const reach = SHIP_WIDTHS_PER_SECOND * ship.speed * (ship.slowed > 0 ? SLOWED_SHARE : 1) * STEP_SECONDS;
  const gap = ship.steering === 0 ? restingX(game, ship) - ship.x : ship.steering;
  ship.x = clamp(ship.x + clamp(gap, -reach, reach), EDGE, 1 - EDGE);
  const hasArrived = Math.abs(gap) <= reach;
  if (hasArrived) ship.heading = null;
  if (!ship.errand) return;
  ship.errand.wait = countDown(ship.errand.wait);
  if (hasArrived && ship.errand.wait === 0) fire(game, ship);
}
