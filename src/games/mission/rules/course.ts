// The way through a run: from one turn to the next, into each stage, and to its ending.
import { createChoices } from '../../../arithmetic/choices';
import { EMPTY_ENTRY } from '../../../arithmetic/entry';
import { range } from '../../../core/numbers';
import { pick, seededRandom } from '../../../core/random';
import { finalScore, hasWon, sideFacing } from './readings';
import { mend } from './scoring';
import type { Deal, Ending, Game, Run } from './state';
import { ENDING_SECONDS, ENTRANCE_SECONDS } from './tuning';

/** The planner takes the seed's first streams, one for each step. */
const FIRST_STREAM = 1000;

function endingOf(run: Run): Ending {
  if (run.siege.isWon) return hasWon(run) ? 'beaten' : 'friend';
  return run.hasGate ? 'gateHolds' : 'retreats';
}

function end({ run, emit }: Game): void {
  run.score = finalScore(run);
  run.ending = endingOf(run);
  run.wait = ENDING_SECONDS[run.ending];
  emit({ type: 'ended', ending: run.ending });
}

function enter(game: Game, { stage, steps, way, sides }: Deal): void {
  const { run, dealer, emit } = game;
  run.place = { stage, steps, way, sides };
  run.siege = dealer.siege();
  run.hasGate = stage === 'guardian' && !run.siege.isOpen;
  run.hits = 0;
  run.isEntering = true;
  run.wait = ENTRANCE_SECONDS[stage];
  emit({ type: 'entered', stage });
  // However the last stage went, there is a shield to keep in this one.
  mend(game);
}

function open({ run, emit }: Game, deal: Deal): void {
  const random = seededRandom(run.terms.seed, FIRST_STREAM + run.turns++);
  let choices = deal.kind === 'count' ? deal.quantity.choices : [];
  if (deal.kind === 'question' && deal.way === 'chosen')
    choices = createChoices(deal.problem, deal.among, random);
  if (deal.kind === 'question' && deal.sides) {
    // A number always comes at a side that would drop it.
    const cannons = range(0, deal.sides.length - 1);
    const wrong = cannons.filter((cannon) => deal.problem.answer % sideFacing(run, cannon) !== 0);
    run.cannon = pick(wrong.length > 0 ? wrong : cannons, random);
  }
  if (choices.length > 0) run.aim = Math.min(run.aim, choices.length - 1);
  run.isEntering = false;
  run.turn = {
    deal,
    choices,
    entry: EMPTY_ENTRY,
    age: 0,
    movedAt: null,
    misses: 0,
    given: null,
    isRevealed: false,
    threat: 0,
    hasCostShield: false,
    touches: 0,
  };
  emit({ type: 'dealt', turn: run.turn });
}

export function goOn(game: Game): void {
  const { place } = game.run;
  const deal = game.dealer.due();
  if (!deal) end(game);
  else if (deal.stage !== place?.stage || deal.way !== place.way) enter(game, deal);
  else open(game, deal);
}

/** Closes the turn. The next comes after so many seconds. */
export function close(game: Game, seconds: number): void {
  game.run.turn = null;
  game.run.wait = seconds;
  if (seconds === 0) goOn(game);
}
