// How far along their route a student has come. Each strand has a frontier: its first family with something to teach.
import { unique } from '../core/lists';
import { range } from '../core/numbers';
import { pick, seededRandom } from '../core/random';
import { AGE_IN_YEAR_0, ageOf } from '../record/school-year';
import { isYoung, placeInOrder, routeOf, type MissionSettings } from './curriculum';
import { needsMeeting, outlookOf, type Outlook } from './estimate';
import { strandOf, type Family } from './families';
import { rollOf, type Member } from './members';
import type { Moment } from './memory';
import { beliefsSince, type Grounds } from './prior';
import { isEarned, isNewTo } from './standing';
import type { Summary } from './summary';

/** One family, as the planner sees it. */
export interface Prospect {
  readonly family: Family;
  /** The easiest first. A sampled family has a few, drawn for this mission. */
  readonly outlooks: readonly Outlook[];
  /** Those that are still to be taught. */
  readonly pending: readonly Outlook[];
  /**
   * `behind` the frontier, `at` it, or `beyond`. A frontier that waits for the other strand is `next`, and larger sums
   * that wait for the facts that they are made of are `later`.
   */
  place: 'behind' | 'at' | 'beyond' | 'next' | 'later';
}

/** What a mission's samples are drawn by. */
interface Sampling {
  readonly seed: number;
  readonly dealt: readonly Member[];
}

const SAMPLE_DRAWS = 24;
/** Larger sums wait until this share of the earlier families of their strand have been secure. */
const FIRM_SHARE = { alone: 0.9, withSchool: 0.6 };
/** The years by which one strand may run ahead of the other: by itself, with no age given, and with school. */
const LEAD = { alone: 0, atAnyAge: 1, withSchool: 2 };

export function groundsFor({ mastery, totals }: Summary, settings: MissionSettings, at: number): Grounds {
  const { schoolYear, placeAgainAt: since } = settings;
  // A request from a clock that is ahead must not keep a child in placement until that day comes.
  return since > 0 && since <= at
    ? { mastery, schoolYear, since, beliefs: beliefsSince(mastery, since) }
    : { mastery, schoolYear, beliefs: totals.beliefs };
}

/** A sample also holds a member that is new, while any is, and those already dealt, which may have to come back. */
function membersFor(family: Family, summary: Summary, { seed, dealt }: Sampling): readonly Member[] {
  const { members } = rollOf(family);
  if (!family.isSampled) return members;
  const random = seededRandom(seed, 1000 + family.number);
  return unique([
    ...range(1, SAMPLE_DRAWS).map(() => pick(members, random)),
    ...[members.find((member) => isNewTo(summary, member)) ?? []].flat(),
    ...dealt.filter(({ home }) => home === family),
  ]);
}

const isAtSchool = ({ fromAge }: Family, { schoolYear }: MissionSettings): boolean =>
  schoolYear !== null && fromAge <= ageOf(schoolYear);

function mayLead({ family }: Prospect, other: Prospect | undefined, settings: MissionSettings): boolean {
  const { schoolYear, families } = settings;
  const isAskedFor = families.length > 0 || (placeInOrder(family, settings) >= 0 && !isYoung(settings));
  if (!other || isAskedFor) return true;
  // Everything else is built on the first sums.
  if (other.family.fromAge === AGE_IN_YEAR_0) return false;
  const lead = LEAD[schoolYear === null ? 'atAnyAge' : isAtSchool(family, settings) ? 'withSchool' : 'alone'];
  return family.fromAge <= other.family.fromAge + lead;
}

/** Each family of the student's route. */
export function prospectsOf(
  summary: Summary,
  grounds: Grounds,
  settings: MissionSettings,
  { today }: Moment,
  sampling: Sampling,
): Prospect[] {
  const seen = new Map<Member, Outlook>();
  const outlookFor = (member: Member): Outlook => {
    const outlook = seen.get(member) ?? outlookOf(member, grounds, today);
    seen.set(member, outlook);
    return outlook;
  };
  const frontiers = new Map<number, Prospect>();
  const foundations: Family[] = [];
  const prospects = routeOf(settings).map((family): Prospect => {
    const outlooks = membersFor(family, summary, sampling).map(outlookFor);
    // A teacher's tables are gone through even if the student seems to know them.
    const isOrdered = placeInOrder(family, settings) >= 0;
    const pending = outlooks
      .filter((outlook) => !outlook.waits && (needsMeeting(outlook) || (isOrdered && !outlook.mastery)))
      .slice(0, family.isSampled ? 1 : undefined);
    const strand = strandOf(family);
    const isLarger = !family.isTrivial && outlooks.some(({ member }) => !member.isOnMap);
    const earlier = foundations.filter((other) => strandOf(other) === strand);
    const isFirm =
      earlier.filter((other) => isEarned(summary, other)).length >=
      FIRM_SHARE[isAtSchool(family, settings) ? 'withSchool' : 'alone'] * earlier.length;
    if (isLarger && !isFirm && settings.families.length === 0)
      return { family, outlooks, pending, place: 'later' };
    if (!isLarger && !family.isTrivial) foundations.push(family);
    const prospect: Prospect = {
      family,
      outlooks,
      pending,
      place: frontiers.has(strand) ? 'beyond' : 'behind',
    };
    // Missions ask few trivial sums, so a family of them must not hold up the rest.
    if (pending.length > 0 && !family.isTrivial && !frontiers.has(strand)) frontiers.set(strand, prospect);
    return prospect;
  });
  for (const [strand, frontier] of frontiers)
    frontier.place = mayLead(frontier, frontiers.get(1 - strand), settings) ? 'at' : 'next';
  return prospects;
}
