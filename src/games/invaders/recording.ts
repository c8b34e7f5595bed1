import { itemAt } from '../../core/lists';
import { starsFor } from '../../learning/rewards';
import type { Outcome } from '../../record/round';
import type { Seat } from '../../stage/seat';
import type { RoundFigures } from '../../storage/recorder';
import type { Game, GameEvent } from './rules/state';

function figuresOf(game: Game, player: number): RoundFigures {
  return { score: itemAt(game.ships, player).score, activeMs: Math.round(1000 * game.seconds) };
}

export function saveFigures(game: Game, seats: readonly Seat[], more: RoundFigures = {}): void {
  seats.forEach(({ recorder }, player) => recorder.update({ ...figuresOf(game, player), ...more }));
}

/** `winning` is what finishing the last level is recorded as. */
export function record(game: Game, seats: readonly Seat[], event: GameEvent, winning: Outcome): void {
  if (event.type === 'answered')
    itemAt(seats, event.player).recorder.answer(event.attempt, figuresOf(game, event.player));
  // An answer carries its own points, and a plain invader has none to carry them.
  const isPlainHit = event.type === 'destroyed' && !event.isAnswer;
  if (isPlainHit || event.type === 'waveWon' || (event.type === 'cue' && event.points))
    saveFigures(game, seats);
  if (event.type === 'ended')
    saveFigures(game, seats, { outcome: game.outcome === 'won' ? winning : 'lost' });
  if (event.type !== 'levelWon') return;
  for (const { player, right, asked } of game.ships) {
    const { recorder } = itemAt(seats, player);
    recorder.update({
      reached: Math.min(event.level + 1, game.settings.lastLevel),
      stars: { ...recorder.round().stars, [event.level]: right > 0 ? starsFor(right, asked) : 0 },
    });
  }
}
