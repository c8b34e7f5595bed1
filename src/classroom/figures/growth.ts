// A student's growth in families, counted from what they already knew in their first sittings.
import { FAMILIES, type Family } from '../../learning/families';
import { markOf, standingOn, type FamilyMark, type FamilyMarks } from './family-marks';

type Marked = { readonly families: FamilyMarks };

export const familiesWhere = (student: Marked, holds: (mark: FamilyMark) => boolean): Family[] =>
  FAMILIES.filter(({ id }) => holds(markOf(student, id)));

/** The families that were secure at the end of a day. */
export const secureOn = (student: Marked, day: number): Family[] =>
  familiesWhere(student, (mark) => standingOn(mark, day) === 'secure');

const isEarnedIn = ({ earnedDay }: FamilyMark, from: number, to: number): boolean =>
  earnedDay !== null && earnedDay >= from && earnedDay <= to;

/** The families that were learnt here, and first became secure on one of these days. */
export const securedSince = (student: Marked, from: number, to: number): Family[] =>
  familiesWhere(student, (mark) => !mark.wasKnownAtStart && isEarnedIn(mark, from, to));

export const GROWTH_TERMS = ['start', 'gained', 'slipped', 'secure'] as const;

/** A run of days as a sum that an adult can check: `start` + `gained` − `slipped` = `secure`, which is at its end. */
export type Growth<Term> = Readonly<Record<(typeof GROWTH_TERMS)[number], Term>>;

/** A family of the student's starting point counts toward `start`, though it is only proved on one of these days. */
export function growthIn(student: Marked, from: number, to: number): Growth<Family[]> {
  const secure = secureOn(student, to);
  const start = familiesWhere(
    student,
    (mark) => (mark.wasKnownAtStart && isEarnedIn(mark, from, to)) || standingOn(mark, from - 1) === 'secure',
  );
  return {
    start,
    gained: secure.filter((family) => !start.includes(family)),
    slipped: start.filter((family) => !secure.includes(family)),
    secure,
  };
}

/** The growth that an adult is shown. */
export const gainedIn = (student: Marked, from: number, to: number): Family[] =>
  growthIn(student, from, to).gained;
