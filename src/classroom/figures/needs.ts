// Who needs help, with what, and why.
import type { Sum } from '../../arithmetic/problem';
import { sortedBy, unique } from '../../core/lists';
import { sum } from '../../core/numbers';
import { isTimed } from '../../learning/check-result';
import { routeOf, type MissionSettings } from '../../learning/curriculum';
import { FAMILIES, type Family } from '../../learning/families';
import { ageOf } from '../../record/school-year';
import type { AssignmentProgress } from '../assignments/given-assignments';
import { markOf, type FamilyMark, type LikeliestMistake } from './family-marks';
import { accuracyOf } from './insights';
import type { Snapshot } from './snapshot';

/** A family on which a student is stuck. */
export interface Need {
  readonly family: Family;
  readonly mistake: LikeliestMistake | null;
  /** The facts to work on, the most needed first. */
  readonly facts: readonly Sum[];
  /** The answers are mostly right, but are worked out and not remembered. */
  readonly isSlow: boolean;
  /** How badly, from 0 to 2. */
  readonly weight: number;
}

export type Concern =
  | { readonly kind: 'families'; readonly needs: readonly Need[] }
  | { readonly kind: 'accuracy' | 'check' | 'away' | 'late'; readonly figure: number }
  | {
      readonly kind: 'behind';
      readonly secure: number;
      readonly due: number;
      /** Earlier years' families that are not secure, the furthest from it first, and rules such as × 1 last. */
      readonly gaps: readonly Family[];
    }
  | { readonly kind: 'notStarted' };

type Child = MissionSettings;

const LOW_ACCURACY = 70;
const ANSWERS_TO_JUDGE = 10;
const LOW_CHECK = 15;
const CHECK_COUNTS_FOR_DAYS = 56;
/** The check is of all the tables, which younger children have not been taught. */
const AGE_OF_CHECK = 8;
const DAYS_AWAY = 7;

/** A family that is this far on the way to secure needs only more missions. */
const NEARLY_THERE = 0.75;
/** One or two hard facts are not a family. */
const FEWEST_FACTS = 3;
/** A family of the student's own year is a need if it is often missed, or is still missed after long practice. */
const OFTEN_MISSED = { misses: 6, of: 0.25 };
const LONG_PRACTISED = { misses: 6, asked: 80 };
/** One of an earlier year is a need once a fair trial leaves it weak. For a student who is behind, so is this year's. */
const OVERDUE = { asked: 20, share: 0.7 };
/** With fewer misses than this, the trouble is that answers are worked out. */
const SLIPS = 0.1;
/** Missions need this many days to look at earlier years' families, of which this share should then be secure. */
const BEHIND = { days: 20, share: 0.75, fewestFamilies: 4 };

/** How many years ago schools teach a family. It is 0 for a student of unknown age. */
const yearsSince = ({ fromAge }: Family, { schoolYear }: Child): number =>
  schoolYear === null ? 0 : ageOf(schoolYear) - fromAge;

/** What a student's other results say, which makes a weak family of this year a need. */
interface Signs {
  readonly isBehind: boolean;
  readonly hasLowCheck: boolean;
}

function needIn(
  family: Family,
  mark: FamilyMark,
  student: Child,
  { isBehind, hasLowCheck }: Signs,
): Need | [] {
  const { standing, share, asked, misses, mistake, needed } = mark;
  if (standing !== 'working' || share >= NEARLY_THERE) return [];
  if (needed.length < Math.min(FEWEST_FACTS, family.members.length)) return [];
  const years = yearsSince(family, student);
  const isDue = years >= 0 || student.families.includes(family.id);
  const isMissed =
    (misses >= OFTEN_MISSED.misses && misses >= asked * OFTEN_MISSED.of) ||
    (misses >= LONG_PRACTISED.misses && asked >= LONG_PRACTISED.asked);
  const isOverdue = years >= (isBehind ? 0 : 1) && asked >= OVERDUE.asked && share < OVERDUE.share;
  // Missions hold back the tables that a student is not ready for, so there the check stands in for a fair trial.
  const isTable = family.operation === 'mul' && Boolean(family.table) && !family.isTrivial;
  const explainsCheck = hasLowCheck && isTable && share < OVERDUE.share;
  if (!(isDue && (isMissed || explainsCheck)) && !isOverdue) return [];
  // Later families are built on earlier ones, so a gap from an earlier year weighs more.
  const weight = (1 - share / NEARLY_THERE) * (years > 0 ? 2 : 1);
  return { family, mistake, facts: needed, isSlow: misses < asked * SLIPS, weight };
}

/** The families on which a student is stuck, the worst first. */
function needsOf(snapshot: Snapshot, student: Child, signs: Signs): Need[] {
  const isTaught = ({ id, operation }: Family): boolean =>
    student.operations.includes(operation) || student.families.includes(id);
  const needs = FAMILIES.filter(isTaught).flatMap((family) =>
    needIn(family, markOf(snapshot, family.id), student, signs),
  );
  return sortedBy(needs, ({ weight }) => -weight);
}

function behindOf(snapshot: Snapshot, student: Child): Concern | undefined {
  if (snapshot.log.length < BEHIND.days || snapshot.hasOldReport) return undefined;
  const dueOn = (route: readonly Family[]): Family[] =>
    FAMILIES.filter(
      (family) =>
        yearsSince(family, student) > 0 && (route.includes(family) || family.id in snapshot.families),
    );
  // A student whom a teacher keeps to some families is not judged on the others, unless they had begun them.
  const due = dueOn(routeOf(student));
  const open = due.filter(({ id }) => markOf(snapshot, id).standing !== 'secure');
  const secure = due.length - open.length;
  const isBehind = due.length >= BEHIND.fewestFamilies && secure < due.length * BEHIND.share;
  // The total that is shown stays the same when the student joins a group.
  const all = unique([...due, ...dueOn(routeOf({ ...student, families: [] }))]);
  const gaps = sortedBy(open, ({ id, isTrivial }) => Number(isTrivial) + markOf(snapshot, id).share);
  return isBehind ? { kind: 'behind', secure, due: all.length, gaps } : undefined;
}

/** Why a student needs help, the weightiest first. */
export function concernsOf(
  snapshot: Snapshot,
  student: Child,
  assignments: readonly AssignmentProgress[],
  today: number,
): Concern[] {
  const { answers, lastDay, checks } = snapshot;
  const behind = behindOf(snapshot, student);
  const accuracy = accuracyOf(snapshot);
  const [check] = checks.filter((one) => isTimed(one) && today - one.day < CHECK_COUNTS_FOR_DAYS).slice(-1);
  const isOldEnough = student.schoolYear === null || ageOf(student.schoolYear) >= AGE_OF_CHECK;
  const hasLowCheck = check !== undefined && check.score < LOW_CHECK && isOldEnough;
  const needs = needsOf(snapshot, student, { isBehind: behind !== undefined, hasLowCheck });
  const late = assignments.filter(
    ({ count, goal, dueDay }) => count < goal && dueDay !== null && dueDay < today,
  );
  const concerns: Concern[] = [];
  if (answers === 0) concerns.push({ kind: 'notStarted' });
  if (needs.length > 0) concerns.push({ kind: 'families', needs });
  if (behind) concerns.push(behind);
  if (accuracy !== null && accuracy < LOW_ACCURACY && answers >= ANSWERS_TO_JUDGE)
    concerns.push({ kind: 'accuracy', figure: accuracy });
  if (hasLowCheck) concerns.push({ kind: 'check', figure: check.score });
  if (late.length > 0) concerns.push({ kind: 'late', figure: late.length });
  if (lastDay !== null && today - lastDay >= DAYS_AWAY)
    concerns.push({ kind: 'away', figure: today - lastDay });
  return concerns;
}

export const needsIn = (concerns: readonly Concern[]): readonly Need[] =>
  concerns.flatMap((concern) => (concern.kind === 'families' ? concern.needs : []));

function weightOf(concern: Concern): number {
  if (concern.kind === 'families') return 0.5 + sum(concern.needs.map(({ weight }) => weight));
  if (concern.kind === 'behind') return 2 * (1 - concern.secure / concern.due);
  return { accuracy: 1, check: 0.4, notStarted: 0.3, away: 0.2, late: 0.1 }[concern.kind];
}

/** Orders the list of who needs help. A child who cannot do the work comes before one who has not done it. */
export const urgencyOf = (concerns: readonly Concern[]): number => sum(concerns.map(weightOf));

/** Whether a teacher keeps this student to families that are all secure, so that their missions bring nothing new. */
export const isReadyToMoveOn = (snapshot: Snapshot, { families }: Child): boolean =>
  families.length > 0 && families.every((id) => markOf(snapshot, id).standing === 'secure');
