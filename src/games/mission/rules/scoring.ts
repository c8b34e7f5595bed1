// What a first try earns or costs: points, the combo, shields, and the wing mate's power.
import type { Power } from '../../../voyage/run';
import { fullCharge, holds, multiplierOf } from './readings';
import type { Game, Run, Turn } from './state';
import { BLAST_EVERY, POINTS, SHIELDS } from './tuning';

/** A power pays points at once, or waits as a charm with so many uses, or both. */
const POWERS: Record<Power, { readonly points: (run: Run) => number; readonly uses?: number }> = {
  twin: { points: (run) => POINTS.answer * multiplierOf(run) },
  mend: { points: () => 150 },
  keeper: { points: () => 150, uses: 1 },
  bubble: { points: () => 150, uses: 1 },
  frost: { points: () => 200, uses: 2 },
  magnet: { points: () => 300 },
  nova: { points: () => 300 },
  spark: { points: ({ combo }) => 100 + 20 * combo },
  boost: { points: () => 100, uses: 2 },
  cheer: { points: () => 150, uses: 1 },
  gold: { points: () => 0, uses: 1 },
  ram: { points: ({ place }) => (place?.stage === 'guardian' ? 600 : 200) },
};

/** These charms are used up by the answers that follow. The others wait for a mishap. */
const PASSING: readonly Power[] = ['frost', 'boost', 'gold'];

function isSavedBy({ run, emit }: Game, power: Power): boolean {
  if (!holds(run, power)) return false;
  run.charm--;
  emit({ type: 'saved' });
  return true;
}

export function mend({ run, emit }: Game): void {
  if (run.shields === SHIELDS) return;
  run.shields++;
  emit({ type: 'shieldMended' });
}

export function loseShield(game: Game, turn: Turn): void {
  if (turn.hasCostShield) return;
  turn.hasCostShield = true;
  if (isSavedBy(game, 'bubble') || game.run.shields === 0) return;
  game.run.shields--;
  game.emit({ type: 'shieldLost' });
}

export function breakCombo(game: Game): void {
  if (game.run.combo > 0 && !isSavedBy(game, 'keeper')) game.run.combo = 0;
}

/** A second try charges the wing mate too, so that a child who misses a lot still sees its power. */
export function chargeMate(game: Game): void {
  const { run } = game;
  const { power } = run.terms;
  if (PASSING.includes(power) && run.charm > 0) run.charm--;
  if (++run.charge < fullCharge(run)) return;
  const points = POWERS[power].points(run);
  run.charge = 0;
  run.charm = POWERS[power].uses ?? 0;
  run.score += points;
  game.emit({ type: 'power', points });
  if (power === 'mend') mend(game);
}

/** The points for a right answer. A first try must have been added to the combo. */
export function pointsFor(game: Game, turn: Turn, isQuick: boolean): number {
  const { run } = game;
  if (turn.isRevealed) return 0;
  if (turn.misses > 0 && !isSavedBy(game, 'cheer')) return POINTS.secondTry;
  return POINTS.answer * multiplierOf(run) * (holds(run, 'gold') ? 2 : 1) + (isQuick ? POINTS.quick : 0);
}

/** What the combo sets off, having just grown from a multiplier of `before`. */
export function rewardCombo(game: Game, before: number): void {
  const { run, emit } = game;
  if (multiplierOf(run) > before) emit({ type: 'multiplied' });
  if (run.combo % BLAST_EVERY !== 0) return;
  run.score += POINTS.blast;
  emit({ type: 'blast' });
  mend(game);
}
