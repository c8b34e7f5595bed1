import { pick } from '../../../../core/random';
import { ALL_COLUMNS, nearestColumn } from '../formation';
import type { Game } from '../state';
import { award, flyingShips, strike } from '../waves/squadron';
import type { AttackKind } from './phases';

export interface Attack {
  readonly kind: AttackKind;
  /** Where something lands. */
  readonly columns: readonly number[];
  /** For each ship still flying, a column within its reach where it does well to be. */
  readonly goals: readonly number[];
}

const GOAL_DISTANCE: Record<AttackKind, number> = { slam: 2, comb: 1, wall: 2, ball: 2 };
const WORTH = { dodged: 5, bounced: 10 };

export function aimAttack(game: Game, kind: AttackKind): Attack {
  const unders = flyingShips(game).map(({ x }) => nearestColumn(game, x));
  const goals = unders.map((under) =>
    pick(
      ALL_COLUMNS.filter((column) => Math.abs(column - under) === GOAL_DISTANCE[kind]),
      game.alienRandom,
    ),
  );
  if (kind === 'ball') return { kind, columns: goals, goals };
  const covers = (gap: number): boolean => kind === 'wall' || (kind === 'slam' ? gap <= 1 : gap % 2 === 0);
  const columns = ALL_COLUMNS.filter(
    (column) => !goals.includes(column) && unders.some((under) => covers(Math.abs(column - under))),
  );
  return { kind, columns, goals };
}

/** Returns the columns from which a ball flies back. */
export function landAttack(game: Game, { kind, columns }: Attack): number[] {
  const returned: number[] = [];
  game.emit({ type: 'cue', name: 'impact' });
  for (const ship of flyingShips(game)) {
    const column = nearestColumn(game, ship.x);
    const isUnder = columns.includes(column);
    if (kind === 'ball') {
      if (!isUnder) continue;
      returned.push(column);
      award(game, ship, 'bounced', WORTH.bounced);
    } else if (isUnder) strike(game, ship, 'struck');
    else award(game, ship, 'dodged', WORTH.dodged);
  }
  return returned;
}
