// An answer is judged the moment that it is given. Its shot is only a picture, so the next question need not wait.
import type { TypedAnswer } from '../../../arithmetic/entry';
import { solutionOf, type Problem } from '../../../arithmetic/problem';
import type { Attempt } from '../../../record/round';
import { close } from './course';
import { holds, isFlagship, multiplierOf } from './readings';
import { breakCombo, chargeMate, loseShield, mend, pointsFor, rewardCombo } from './scoring';
import type { Game, Run, Turn } from './state';
import { GAP_SECONDS, POINTS, QUICK_MARGIN } from './tuning';

function attemptOf(turn: Turn, problem: Problem, given: number | null, typed?: TypedAnswer): Attempt {
  const { operation, left, right, missing, answer } = problem;
  const { way, sides = [] } = turn.deal;
  const typingMs = typed?.typingMs ?? 0;
  const thinkMs = Math.round(1000 * (typed ? turn.age : (turn.movedAt ?? turn.age)));
  const tried = { operation, left, right, given, ...(turn.misses > 0 && { retry: true }) };
  // Only a typed question records its typing apart, so elsewhere that is left out, as steering is.
  const untyped = Math.max(0, thinkMs - typingMs);
  if (way === 'caught') {
    const correct = given !== null && answer % given === 0;
    return { ...tried, how: way, correct, thinkMs: untyped, number: answer, sides: [...sides], turned: true };
  }
  const judged = { ...tried, ...(missing && { missing }), correct: given === solutionOf(problem) };
  if (way === 'typed') return { ...judged, how: way, thinkMs, typingMs };
  const among = turn.choices.filter((choice) => choice !== null).length;
  return { ...judged, how: way, thinkMs: untyped, among };
}

function isQuick(run: Run, attempt: Attempt, turn: Turn): boolean {
  if (run.terms.isCalm || turn.misses > 0) return false;
  const thinkMs = attempt.thinkMs - (attempt.how === 'typed' ? attempt.typingMs : 0);
  return holds(run, 'frost') || thinkMs <= QUICK_MARGIN * run.terms.quickMs[turn.deal.way];
}

function miss({ emit }: Game, turn: Turn, given: number | null): void {
  const lane = given === null ? -1 : turn.choices.indexOf(given);
  turn.choices = turn.choices.map((choice, index) => (index === lane ? null : choice));
  // A catch has no hint to give, since any hint would name the side.
  turn.isRevealed = turn.misses > 0 || given === null || turn.deal.way === 'caught';
  turn.misses++;
  Object.assign(turn, { given, age: 0, movedAt: null, threat: 0 });
  emit({ type: 'missed', turn, given, lane });
}

const gapAfter = ({ terms }: Run, typed?: TypedAnswer): number =>
  GAP_SECONDS[terms.isGentle ? 'gentle' : typed ? 'typed' : 'tapped'];

/** "How many?" says nothing about a sum, so it is not recorded, and a miss costs nothing. */
function answerCount(game: Game, turn: Turn, count: number, given: number | null): void {
  if (given !== count) return miss(game, turn, given);
  game.run.score += POINTS.count;
  game.emit({ type: 'hit', turn, given, points: POINTS.count, isQuick: false });
  game.dealer.counted(false);
  close(game, gapAfter(game.run));
}

/** `given` is null for "I don't know yet", which ends the combo and costs no shield: it must never pay to guess. */
export function answer(game: Game, turn: Turn, given: number | null, typed?: TypedAnswer): void {
  const { run, dealer, emit } = game;
  const { deal } = turn;
  if (given !== null && turn.choices.includes(given)) run.aim = turn.choices.indexOf(given);
  if (deal.kind === 'count') return answerCount(game, turn, deal.quantity.count, given);
  if (deal.kind !== 'question') return;

  const attempt = attemptOf(turn, deal.problem, given, typed);
  const isFirst = turn.misses === 0;
  // Copying a solution that is on show tells nothing.
  if (!turn.isRevealed) dealer.hear(attempt);
  if (deal.stage === 'guardian') run.siege = dealer.siege();
  run.asked += Number(isFirst);
  if (!attempt.correct || given === null) {
    miss(game, turn, given);
    if (isFirst) breakCombo(game);
    if (given !== null && isFirst) loseShield(game, turn);
    return;
  }

  const multiplier = multiplierOf(run);
  const sinksFlagship = isFirst && isFlagship(run);
  run.right += Number(isFirst);
  run.combo += Number(isFirst);
  run.bestCombo = Math.max(run.bestCombo, run.combo);
  run.hits++;
  const quick = isQuick(run, attempt, turn);
  const points = pointsFor(game, turn, quick) + (sinksFlagship ? POINTS.flagship : 0);
  run.score += points;
  emit({ type: 'hit', turn, given, points, isQuick: quick });
  if (sinksFlagship) emit({ type: 'sank' });
  if (isFirst) rewardCombo(game, multiplier);
  if (!turn.isRevealed) chargeMate(game);
  // The youngest miss often, and would else fly most of a run with no shield.
  if (run.terms.isGentle && turn.hasCostShield && !turn.isRevealed) mend(game);
  close(game, gapAfter(run, typed));
}
