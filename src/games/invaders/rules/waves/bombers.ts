import { itemAt } from '../../../../core/lists';
import { pick } from '../../../../core/random';
import { ALL_COLUMNS, nearestColumn } from '../formation';
import { flyTo } from '../ships';
import { waveLength, type WaveRules } from '../state';
import { award, choicesFor, clearField, deploy, flyingShips, sink, strike } from './squadron';

export const RAID_SECONDS = 2.8;
export const CRASH_SECONDS = 1.8;
const FARTHEST_COLUMNS = 2;
const DODGE_WORTH = 5;

export interface Raid {
  bombed: readonly number[];
  /** A column for each ship that no bomb falls on, and that it can reach. */
  gaps: readonly number[];
  /** The wave's last answer has brought the bomber down. */
  isDown: boolean;
}

/** After each answer a bomber drops a wider row of bombs. The last answer shoots it down. */
export function createBombersRules(raid: Raid): WaveRules {
  return {
    name: 'bombers',
    length: 6,
    dropsThings: true,

    formUp(game) {
      clearField(game);
      raid.isDown = false;
    },

    pose(game, player) {
      const problem = game.tutor.next(player);
      deploy(game, choicesFor(game, problem));
      return { problem };
    },

    step: sink,

    afterSolved(game) {
      game.aliens = [];
      raid.isDown = game.solved >= waveLength(game);
      if (raid.isDown) {
        game.emit({ type: 'cue', name: 'downed' });
        return CRASH_SECONDS;
      }
      const ships = flyingShips(game);
      const unders = ships.map(({ x }) => nearestColumn(game, x));
      const spread = game.solved - 1;
      const distance = Math.min(game.solved, FARTHEST_COLUMNS);
      raid.gaps = unders.map((under) =>
        pick(
          ALL_COLUMNS.filter((column) => Math.abs(column - under) === distance),
          game.alienRandom,
        ),
      );
      raid.bombed = ALL_COLUMNS.filter(
        (column) => !raid.gaps.includes(column) && unders.some((under) => Math.abs(column - under) <= spread),
      );
      // In calm mode nothing is timed, so the ships dodge by themselves.
      if (game.settings.calm) ships.forEach((ship, index) => flyTo(ship, itemAt(raid.gaps, index)));
      game.emit({ type: 'cue', name: 'raid' });
      return RAID_SECONDS;
    },

    stepRest(game) {
      if (game.rest > 0 || raid.isDown) return;
      game.emit({ type: 'cue', name: 'burst' });
      for (const ship of flyingShips(game)) {
        if (game.settings.calm || !raid.bombed.includes(nearestColumn(game, ship.x)))
          award(game, ship, 'dodged', DODGE_WORTH);
        else strike(game, ship, 'bombed');
      }
    },
  };
}
