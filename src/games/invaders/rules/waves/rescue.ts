import { itemAt } from '../../../../core/lists';
import { pick } from '../../../../core/random';
import { ALL_COLUMNS, nearestColumn } from '../formation';
import type { WaveRules } from '../state';
import { award, choicesFor, clearField, deploy, flyingShips, sink } from './squadron';

export const FALL_SECONDS = 2.6;
const FARTHEST_COLUMNS = 2;
const CATCH_WORTH = 5;

export interface Rescue {
  /** Where the friend who was just freed comes down. */
  column: number;
  /** How many friends are down. */
  landed: number;
}

/** Each right answer frees a friend from the saucer, to be caught on the way down. One who is missed lands safely. */
export function createRescueRules(rescue: Rescue): WaveRules {
  return {
    name: 'rescue',
    length: 6,
    dropsThings: true,

    formUp(game) {
      clearField(game);
      rescue.landed = 0;
    },

    pose(game, player) {
      const problem = game.tutor.next(player);
      deploy(game, choicesFor(game, problem));
      return { problem };
    },

    step: sink,

    afterSolved(game) {
      const under = nearestColumn(game, itemAt(game.ships, game.lastSolver).x);
      const near = ALL_COLUMNS.filter(
        (column) => column !== under && Math.abs(column - under) <= FARTHEST_COLUMNS,
      );
      // In calm mode nothing is timed, so the friend steers for the ship.
      rescue.column = game.settings.calm ? under : pick(near, game.alienRandom);
      game.aliens = [];
      game.emit({ type: 'cue', name: 'freed' });
      return FALL_SECONDS;
    },

    stepRest(game) {
      if (game.rest > 0) return;
      rescue.landed++;
      for (const ship of flyingShips(game))
        if (nearestColumn(game, ship.x) === rescue.column) award(game, ship, 'caught', CATCH_WORTH);
    },
  };
}
