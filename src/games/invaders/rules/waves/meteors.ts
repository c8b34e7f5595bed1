import { createChoices } from '../../../../arithmetic/choices';
import { itemAt } from '../../../../core/lists';
import { clamp, range } from '../../../../core/numbers';
import { nearestColumn } from '../formation';
import type { Game, Question, WaveRules } from '../state';
import { COLUMNS, thinkingSeconds } from '../tuning';
import { award, clearField, deploy, squadronHeight } from './squadron';

const CHOICES = 3;
export const MOST_STARS = 3;
/** Meteors fall between these heights. */
export const FALL = { from: 0.08, to: 0.92 };
const STAR_WORTH = 2;

/** From 0 to 1. They then hang there, since nothing is lost by being slow. */
function fallen({ settings }: Game, { problem, age }: Question): number {
  return settings.calm ? 0 : Math.min(1, age / thinkingSeconds(problem, settings.speed));
}

export function starsLeft(game: Game, question: Question): number {
  return Math.max(1, Math.ceil(MOST_STARS * (1 - fallen(game, question))));
}

function fall(game: Game, question: Question): void {
  const y = game.settings.calm
    ? squadronHeight(game) - 0.1
    : FALL.from + (FALL.to - FALL.from) * fallen(game, question);
  for (const { spot } of game.aliens) if (spot) spot.y = y;
}

/** A bonus stage with nothing to lose: three meteors fall right by the ship, and the higher the hit, the more stars. */
export const meteorsRules: WaveRules = {
  name: 'meteors',
  length: 10,
  isHarmless: true,
  formUp: clearField,

  pose(game, player) {
    const problem = game.tutor.next(player);
    const middle = clamp(nearestColumn(game, itemAt(game.ships, player).x), 1, COLUMNS - 2);
    deploy(game, createChoices(problem, CHOICES, game.choiceRandom), range(middle - 1, middle + 1));
    for (const { spot } of game.aliens) if (spot) spot.y = FALL.from;
    return { problem };
  },

  step: fall,

  afterSolved(game, question) {
    const ship = itemAt(game.ships, game.lastSolver);
    if (ship.misses === 0) award(game, ship, 'stars', STAR_WORTH * starsLeft(game, question));
    return 0;
  },
};
