// What follows from a run's state, for the rules and for all that listen to them.
import { cyclic, itemAt } from '../../../core/lists';
import { lerp } from '../../../core/numbers';
import type { ApproachWave } from '../../../voyage/cast';
import type { Power } from '../../../voyage/run';
import type { Run } from './state';
import { CHARGE_BY_FORM, FLAGSHIP_EVERY, MULTIPLY_AT, POINTS, WAVE_LENGTH } from './tuning';

export const holds = ({ terms, charm }: Run, power: Power): boolean => terms.power === power && charm > 0;

export function multiplierOf(run: Run): number {
  return 1 + MULTIPLY_AT.filter((combo) => run.combo >= combo).length + Number(holds(run, 'boost'));
}

export function fullCharge({ terms }: Run): number {
  return itemAt(CHARGE_BY_FORM, Math.min(terms.form, CHARGE_BY_FORM.length - 1));
}

export function waveOf({ terms, hits }: Run): ApproachWave {
  return cyclic(terms.waves, Math.floor(hits / WAVE_LENGTH));
}

/** Whether the raider that is so many `behind` the open question's is a flagship. */
export function isFlagship({ place, hits }: Run, behind = 0): boolean {
  return place?.stage === 'assault' && !place.sides && (hits + behind + 1) % FLAGSHIP_EVERY === 0;
}

export function sideFacing({ place, rotation, cannon }: Run, from = cannon): number {
  return cyclic(place?.sides ?? [0], from - rotation);
}

/** The share of today's fight that is done. A sliver is left until it ends, since it may run over its steps. */
const foughtOf = ({ ending, hits, place }: Run): number =>
  ending === 'gateHolds' ? 1 : hits / Math.max(place?.steps ?? 0, hits + 1);

/** A gate is armed each day with a cannon for each of the stage's steps, so that every answer has something to smash. */
export function cannonsOf(run: Run): number {
  return run.ending ? 0 : Math.max(1, (run.place?.steps ?? 0) - run.hits);
}

/** How much of the gate's wall is down. It stands as it did at Launch, and what the run has earned falls in the fight. */
export function breachOf(run: Run): number {
  return run.ending ? run.siege.share : lerp(run.siegeBefore.share, run.siege.share, foughtOf(run));
}

/** What is left of the guardian, or of the gate's cannons and wall, from 0 to 1. */
export function strengthOf(run: Run): number {
  if (run.ending === 'beaten' || run.ending === 'friend') return 0;
  return run.hasGate ? 1 - (foughtOf(run) + breachOf(run)) / 2 : 1 - foughtOf(run);
}

export const hasWon = ({ siege, siegeBefore }: Run): boolean => siege.isWon && !siegeBefore.isWon;
export const shieldBonusOf = ({ shields }: Run): number => shields * POINTS.shield;

/** The score with the bonuses that the end of the run brings. */
export function finalScore(run: Run): number {
  return run.ending ? run.score : run.score + shieldBonusOf(run) + (hasWon(run) ? POINTS.win : 0);
}
