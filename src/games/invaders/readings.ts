import { expressionText } from '../../arithmetic/problem';
import { aimOf } from './rules/ships';
import { isOnLastLife, type Alien, type Game, type Question, type Ship } from './rules/state';

// What the HUD and the twin show, as plain values that are cheap to compare in every frame.

export type GameReading = {
  question: Question | null;
  digits: string;

  /** The equation that was just solved. */
  solved: string;
  solvedCount: number;
  level: number;
  wave: number;
  kind: Game['kind'];
  outcome: Game['outcome'];
  isLastLife: boolean;
  isResting: boolean;

  /** Within one problem, this changes whenever a choice goes or moves. */
  carriers: number;
  stride: number;
  depth: number;
  dive: number | null;
};

export type ShipReading = { score: number; lives: number; speed: Ship['speed']; aim: string };

const SOLVED_SHOWN_SECONDS = 3.5;
/** The diver's tap target follows it in this many steps. */
const DIVE_STEPS = 12;
/** And that of an alien outside the grid, in this many across the field. */
const SPOT_STEPS = 40;

export interface Solved {
  readonly equation: string;
  readonly at: number;
}

/** What is written on an alien's sign. */
export function labelOf({ sum, choice }: Alien): string | undefined {
  if (choice !== null) return sum ? expressionText(sum) : String(choice);
}

export function readGame(game: Game, solved: Solved | null): GameReading {
  const diver = game.aliens.find(({ dive }) => dive);
  let carriers = 0;
  for (const { choice, column, row, spot } of game.aliens) {
    const step = spot ? Math.round(SPOT_STEPS * spot.x) + SPOT_STEPS * Math.round(SPOT_STEPS * spot.y) : 0;
    if (choice !== null) carriers += (row + 1 + 4 * Math.abs(step)) * 5 ** column;
  }
  return {
    question: game.question,
    digits: game.question?.entry.digits ?? '',

    solved: solved && game.seconds - solved.at < SOLVED_SHOWN_SECONDS ? solved.equation : '',
    solvedCount: game.solved,
    level: game.level,
    wave: game.wave,
    kind: game.kind,
    outcome: game.outcome,
    isLastLife: isOnLastLife(game),
    isResting: game.rest > 0,

    carriers,
    stride: game.stride,
    depth: game.depth,
    dive: diver?.dive ? Math.floor(diver.dive.progress * DIVE_STEPS) : null,
  };
}

export function readShip(game: Game, ship: Ship): ShipReading {
  const aim = aimOf(game, ship);
  return {
    score: ship.score,
    lives: ship.lives,
    speed: ship.speed,
    aim: aim ? (labelOf(aim) ?? 'invader') : '',
  };
}
