// What a digest carries of a student's standing in each family, and how several devices' copies add up.
import { mistakesFor, type MistakeKind } from '../../arithmetic/mistakes';
import { directSum, type Sum } from '../../arithmetic/problem';
import { groupBy, sortedBy, unique } from '../../core/lists';
import { sum } from '../../core/numbers';
import { familiesOf, type Family } from '../../learning/families';
import { masteryOf } from '../../learning/mastery';
import type { Slip } from '../../learning/slips';
import { standingsOf, type FamilyStanding, type Standing } from '../../learning/standing';
import type { Summary } from '../../learning/summary';

/** A kind of mistake that a student has made `count` times lately, with the latest example. */
export interface LikeliestMistake {
  readonly kind: MistakeKind;
  readonly sum: Sum;
  readonly given: number;
  readonly count: number;
}

export interface FamilyMark extends Pick<
  FamilyStanding,
  'standing' | 'share' | 'earnedDay' | 'wasKnownAtStart' | 'history' | 'needed'
> {
  readonly mistake: LikeliestMistake | null;
  /** First tries in the student's last four weeks of play, up to eight for each fact, and how many were missed. */
  readonly asked: number;
  readonly misses: number;
}

/** By the family's id. A family that has not been begun is left out. */
export type FamilyMarks = Readonly<Record<string, FamilyMark>>;

const NEW_MARK: FamilyMark = {
  standing: 'new',
  share: 0,
  earnedDay: null,
  wasKnownAtStart: false,
  history: [],
  needed: [],
  mistake: null,
  asked: 0,
  misses: 0,
};

const NEEDED_KEPT = 6;
const RECENT_DAYS = 28;
/** One wrong answer of a kind may be a slip of the finger. */
const FEWEST_FOR_A_MISTAKE = 2;

export const markOf = ({ families }: { families: FamilyMarks }, familyId: string): FamilyMark =>
  families[familyId] ?? NEW_MARK;

/** The standing at the end of a day. */
export function standingOn({ history }: Pick<FamilyMark, 'history'>, day: number): Standing {
  return history.reduce<Standing>((held, [from, standing]) => (from <= day ? standing : held), 'new');
}

export const kindOfMistake = (asked: Sum, given: number | null): MistakeKind | undefined =>
  mistakesFor(directSum(asked)).find(({ value }) => value === given)?.kind;

function likeliestMistake(slips: readonly Slip[]): LikeliestMistake | null {
  const named = slips.flatMap(({ given, ...asked }) => {
    const kind = kindOfMistake(asked, given);
    return kind && given !== null ? { kind, sum: asked, given } : [];
  });
  const kinds = [...groupBy(named.reverse(), ({ kind }) => kind).values()];
  const [commonest = []] = sortedBy(kinds, ({ length }) => -length);
  const [latest] = commonest;
  return latest && commonest.length >= FEWEST_FOR_A_MISTAKE ? { ...latest, count: commonest.length } : null;
}

function recentTries(
  { mastery, totals }: Summary,
  { members }: Family,
): Pick<FamilyMark, 'asked' | 'misses'> {
  const tries = unique(members.map((member) => masteryOf(mastery, member)))
    .flatMap((record) => record?.recent ?? [])
    .filter(([day]) => day > (totals.lastDay ?? 0) - RECENT_DAYS);
  return { asked: tries.length, misses: tries.filter(([, correct]) => !correct).length };
}

export function familyMarksOf(summary: Summary): FamilyMarks {
  const begun = standingsOf(summary).filter(({ standing }) => standing !== 'new');
  return Object.fromEntries(
    begun.map(({ family, standing, share, earnedDay, wasKnownAtStart, history, needed }) => {
      const slips = summary.totals.slips.latest.filter((slip) => familiesOf(slip).includes(family));
      const mark: FamilyMark = {
        ...{ standing, share, earnedDay, wasKnownAtStart, history },
        needed: needed.slice(0, NEEDED_KEPT),
        mistake: likeliestMistake(slips),
        ...recentTries(summary, family),
      };
      return [family.id, mark];
    }),
  );
}

/**
 * One history from several devices'. Securing a family or slipping back counts wherever it happened, but beginning it
 * on a second device takes nothing from what the first has shown.
 */
function combinedHistory(marks: readonly FamilyMark[], today: number): FamilyMark['history'] {
  const changes = marks.flatMap(({ history }) =>
    history.map(([day, standing], place) => ({
      day: Math.min(day, today),
      standing,
      isBeginning: place === 0 && standing === 'working',
    })),
  );
  const history: [number, Standing][] = [];
  for (const { day, standing, isBeginning } of sortedBy(changes, (change) => change.day)) {
    if (isBeginning && history.length > 0) continue;
    if (history[history.length - 1]?.[0] === day) history.pop();
    if (history[history.length - 1]?.[1] !== standing) history.push([day, standing]);
  }
  return history;
}

function combinedMark(marks: readonly FamilyMark[], today: number): FamilyMark {
  const history = combinedHistory(marks, today);
  const standing = standingOn({ history }, today);
  const earned = marks.flatMap(({ earnedDay }) => earnedDay ?? []);
  const [firstBegun] = sortedBy(marks, (mark) => mark.history[0]?.[0] ?? today);
  const [firstEarned] = sortedBy(marks, ({ earnedDay }) => earnedDay ?? Number.MAX_SAFE_INTEGER);
  return {
    ...marks.reduce((held, later) => (later.standing === standing ? later : held)),
    standing,
    history,
    earnedDay: earned.length > 0 ? Math.min(today, ...earned) : null,
    // A second device takes what was learnt on the first for the student's starting point, so the first decides.
    wasKnownAtStart: Boolean((firstBegun?.earnedDay === null ? firstEarned : firstBegun)?.wasKnownAtStart),
    asked: sum(marks.map(({ asked }) => asked)),
    misses: sum(marks.map(({ misses }) => misses)),
  };
}

/** `devices` are in the order of their last answers. A day that a wrong clock put in the future becomes today. */
export function combineFamilies(devices: readonly FamilyMarks[], today: number): FamilyMarks {
  const isPast = ({ history, earnedDay }: FamilyMark): boolean =>
    (earnedDay ?? today) <= today && history.every(([day]) => day <= today);
  const [only, other] = devices;
  if (only && !other && Object.values(only).every(isPast)) return only;
  const byFamily = groupBy(devices.flatMap(Object.entries<FamilyMark>), ([id]) => id);
  return Object.fromEntries(
    [...byFamily].map(([id, entries]) => [
      id,
      combinedMark(
        entries.map(([, mark]) => mark),
        today,
      ),
    ]),
  );
}
