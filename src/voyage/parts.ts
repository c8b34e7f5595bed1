// A mission's stars add up to parts for the ship.
import { sortedBy, unique } from '../core/lists';
import { sum } from '../core/numbers';
import { starsFor } from '../learning/rewards';
import type { Log } from './log';
import { PARTS, type Part } from './prizes';

export const STARS_A_PART = 5;
const PARTS_ON_OFFER = 2;

export function partsOf({ prizes, parts }: Log): Part[] {
  return PARTS.filter(({ id }) => prizes.includes(id) || parts.includes(id));
}

export function fittedParts(log: Log): Part[] {
  return partsOf(log).filter(({ id, slot }) => log.fitted[slot] === id);
}

/**
 * The stars that have not yet been turned into parts: below zero if two devices spent the same ones. Undefined once the
 * student has every part.
 */
export function spareStars(log: Log): number | undefined {
  if (partsOf(log).length === PARTS.length) return undefined;
  const earned = sum(log.missions.map(({ right, asked }) => starsFor(right, asked)));
  return earned - STARS_A_PART * log.parts.length;
}

/** The parts that come next. Empty slots come first, and then designs that are new. */
export function nextParts(log: Log): Part[] {
  const owned = partsOf(log);
  const likeness = ({ slot, design }: Part): number =>
    sum(
      owned.filter((part) => part.slot === slot).map((part) => (part.design === design ? PARTS.length : 1)),
    );
  const left = sortedBy(
    PARTS.filter((part) => !owned.includes(part)),
    likeness,
  );
  // Two parts for one slot look alike and do alike, which is no choice.
  const firstOfEachSlot = left.filter((part) => left.find(({ slot }) => slot === part.slot) === part);
  return unique([...firstOfEachSlot, ...left]).slice(0, PARTS_ON_OFFER);
}

/** The parts to choose between, if the stars reach to one. */
export function partOfferOf(log: Log): Part[] {
  return (spareStars(log) ?? 0) < STARS_A_PART ? [] : nextParts(log);
}
