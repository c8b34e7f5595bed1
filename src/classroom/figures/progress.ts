// What some students achieved in a period, each counted from their own starting point.
import { weekStartOf } from '../../core/days';
import { recordOf } from '../../core/lists';
import { FAMILIES, type Family } from '../../learning/families';
import { checkFiguresOf, type CheckFigures } from './checks';
import { gainedIn, GROWTH_TERMS, growthIn, type Growth } from './growth';
import { changeOf, meanOf, weekStartsIn, type Change, type Period } from './period';
import { daysPractised, weeklySpeeds } from './practice';
import type { Snapshot } from './snapshot';

/** A mean is null where there is nobody to take it over. */
export interface Progress extends Growth<number | null> {
  readonly students: number;
  /** How many practised in the period, and on how many days a week since each one began. */
  readonly practised: number;
  readonly daysAWeek: number | null;
  /** How many had begun by the period's end, and have families to show. The counts of families are their means. */
  readonly judged: number;
  /** How many gained at least one family. */
  readonly gainers: number;
  /** Seconds for a right answer, from each student's first week of all to their latest in the period. */
  readonly speed: Change | null;
  readonly checks: CheckFigures;
}

export interface ProgressWeek {
  readonly start: number;
  /** Families gained from the period's start to the week's end. */
  readonly gained: number | null;
  /** The speed of those who have one this week, and the same students' speed in their first week. */
  readonly speed: number | null;
  readonly startingSpeed: number | null;
}

/** One family's growth in a period, in numbers of students. */
export interface FamilyProgress extends Growth<number> {
  readonly family: Family;
}

const judgedBy = (snapshots: readonly Snapshot[], day: number): Snapshot[] =>
  snapshots.filter(
    ({ firstDay, families }) => firstDay !== null && firstDay <= day && Object.keys(families).length > 0,
  );

const growthsIn = (snapshots: readonly Snapshot[], { from, to }: Period): Growth<Family[]>[] =>
  judgedBy(snapshots, to).map((snapshot) => growthIn(snapshot, from, to));

/** The period without the weeks before anyone had begun. */
export function fromFirstPractice(snapshots: readonly Snapshot[], period: Period): Period {
  const first = snapshots.reduce((day, { firstDay }) => Math.min(day, firstDay ?? day), period.to);
  return { ...period, from: Math.max(period.from, first) };
}

export function progressOf(snapshots: readonly Snapshot[], period: Period): Progress {
  const { from, to, firstWeekday } = period;
  const growths = growthsIn(snapshots, period);
  const practised = snapshots.filter((snapshot) => daysPractised(snapshot, from, to) > 0);
  const weeksSinceStart = ({ firstDay }: Snapshot): number =>
    Math.max(1, (to + 1 - Math.max(from, firstDay ?? from)) / 7);
  const speeds = snapshots
    .map((snapshot) => weeklySpeeds(snapshot, to, firstWeekday))
    .filter((weeks) => Math.max(...weeks.keys()) >= weekStartOf(from, firstWeekday));
  return {
    students: snapshots.length,
    practised: practised.length,
    daysAWeek: meanOf(practised.map((one) => daysPractised(one, from, to) / weeksSinceStart(one))),
    judged: growths.length,
    ...recordOf(GROWTH_TERMS, (term) => meanOf(growths.map((growth) => growth[term].length))),
    gainers: growths.filter(({ gained }) => gained.length > 0).length,
    speed: changeOf(speeds.map((weeks) => [...weeks.values()])),
    checks: checkFiguresOf(snapshots, period),
  };
}

export function progressByWeek(snapshots: readonly Snapshot[], period: Period): ProgressWeek[] {
  const { from, to, firstWeekday } = period;
  const judged = judgedBy(snapshots, to);
  const speeds = snapshots.map((snapshot) => weeklySpeeds(snapshot, to, firstWeekday));
  return weekStartsIn(period).map((start) => {
    const timed = speeds.filter((weeks) => weeks.has(start));
    return {
      start,
      gained: meanOf(judged.map((snapshot) => gainedIn(snapshot, from, Math.min(to, start + 6)).length)),
      speed: meanOf(timed.flatMap((weeks) => weeks.get(start) ?? [])),
      startingSpeed: meanOf(timed.flatMap((weeks) => weeks.values().next().value ?? [])),
    };
  });
}

/** In the order of teaching, without the families that nobody has had secure. */
export function progressByFamily(snapshots: readonly Snapshot[], period: Period): FamilyProgress[] {
  const growths = growthsIn(snapshots, period);
  return FAMILIES.map((family) => ({
    family,
    ...recordOf(GROWTH_TERMS, (term) => growths.filter((growth) => growth[term].includes(family)).length),
  })).filter(({ start, secure }) => start + secure > 0);
}
