// The two or three families among which a student chooses where today's mission goes.
import { sortedBy, unique } from '../core/lists';
import { clamp, sum } from '../core/numbers';
import { ageOf } from '../record/school-year';
import { agendaOf } from './agenda';
import type { MissionSettings } from './curriculum';
import { SURE, type Outlook } from './estimate';
import { strandOf, type Family } from './families';
import type { Prospect } from './frontier';
import { weeksRecall, type Moment } from './memory';
import { isEarned, isProvable, isSecure } from './standing';
import type { Summary } from './summary';

const OFFERED = 3;
const NEW_FACTS_A_MISSION = 5;
/** The steps that a mission could spend on each kind of work. */
const STEPS = { newFact: 3, mostOnNewFacts: 24, review: 1.5, proof: 2, unfinished: 4, gapFound: 4 };
/** A first mission starts a little below the student's age, and no further on than the first tables. */
const FIRST_MISSION = { yearsBack: 1, latestAge: 7 };
/** Slips on sums that are taught this many years earlier are mended on the way, and weigh less in where to fly. */
const OUTGROWN = { years: 3, weight: 0.5 };
/** A family that had this many answers on the last day of play may be the one that the student was fighting for. */
const FOUGHT_FOR = 5;

/** The steps that a fact may need though it is not due: it is fading, or was taken as known and may not be. */
function shakinessOf({ mastery, member, recall }: Outlook): number {
  if (!member.isOnMap) return 0;
  if (mastery) return 1 - weeksRecall(mastery.memory);
  return recall >= SURE ? STEPS.gapFound * (1 - recall) : 0;
}

/** Each open frontier, and the families after it that one mission's new facts could reach. */
function familiesComingUp(prospects: readonly Prospect[]): Set<Family> {
  const room = new Map<number, number>();
  const families = new Set<Family>();
  for (const { family, pending, place } of prospects) {
    const left = place === 'at' ? NEW_FACTS_A_MISSION : (room.get(strandOf(family)) ?? 0);
    if (left <= 0 || place === 'later') continue;
    families.add(family);
    room.set(strandOf(family), left - pending.length);
  }
  return families;
}

/** The planet whose gate the student last left standing, if any. */
function leftStanding(summary: Summary, prospects: readonly Prospect[]): Prospect[] {
  const practised = ({ outlooks }: Prospect): number => {
    const records = unique(outlooks.map(({ mastery }) => mastery));
    return records
      .flatMap((mastery) => mastery?.recent ?? [])
      .filter(([day]) => day === summary.totals.lastDay).length;
  };
  const open = prospects.filter(
    (prospect) => !isEarned(summary, prospect.family) && practised(prospect) >= FOUGHT_FOR,
  );
  return sortedBy(open, (prospect) => -practised(prospect)).slice(0, 1);
}

/** The best first. A trivial family has no guardian to fly to, so it is taught on the way to others. */
export function destinationsOf(summary: Summary, settings: MissionSettings, moment: Moment): Family[] {
  const { prospects, owed, due } = agendaOf(summary, settings, moment, moment.today);
  const withGuardians = prospects.filter(({ family }) => !family.isTrivial);
  const options = withGuardians.length > 0 ? withGuardians : prospects;
  const age = ageOf(settings.schoolYear ?? 0);
  if (summary.totals.answers === 0) {
    const fromAge =
      settings.tableOrder.length > 0 ? 0 : clamp(age - FIRST_MISSION.yearsBack, 0, FIRST_MISSION.latestAge);
    const families = options.map(({ family }) => family);
    return sortedBy(families, (family) => Number(family.fromAge < fromAge)).slice(0, OFFERED);
  }

  const comingUp = familiesComingUp(prospects);
  const reviews = new Set([...owed, ...due]);
  const workOn = ({ family, outlooks, pending, place }: Prospect): number => {
    const weight = family.fromAge <= age - OUTGROWN.years ? OUTGROWN.weight : 1;
    const toReview =
      weight * sum(outlooks.map((outlook) => (reviews.has(outlook) ? STEPS.review : shakinessOf(outlook))));
    if (isSecure(summary, family)) return toReview;
    const toProve = isProvable(summary, family) ? STEPS.proof : 0;
    if (place !== 'behind' && !comingUp.has(family)) return toProve + toReview;
    const toTeach = family.isSampled ? STEPS.mostOnNewFacts * pending.length : STEPS.newFact * pending.length;
    return STEPS.unfinished + toProve + toReview + Math.min(STEPS.mostOnNewFacts, toTeach);
  };
  // Among equals, as when everything is secure, the offer moves on each day.
  const turnOf = (place: number): number =>
    ((place + OFFERED * moment.today) % options.length) / options.length;
  const scored = options.map((prospect, place) => ({
    prospect,
    work: workOn(prospect),
    turn: isSecure(summary, prospect.family) ? turnOf(place) : place / options.length,
  }));
  const busy = sortedBy(scored, ({ work, turn }) => turn - work).filter(
    ({ prospect, work }) => work > 0 || prospect.place === 'behind',
  );
  const unfinished = busy.filter(({ prospect }) => !isSecure(summary, prospect.family));
  // The family after the frontier makes a second choice where there is no other.
  const ahead = scored.filter(
    ({ prospect }) => prospect.place === 'beyond' && !isSecure(summary, prospect.family),
  );
  const second = unfinished.length < OFFERED ? ahead.slice(0, 1) : [];
  const best = [...busy.slice(0, 1), ...unfinished, ...second, ...busy, ...scored.slice(0, 1)].map(
    ({ prospect }) => prospect,
  );
  return unique([...best.slice(0, 1), ...leftStanding(summary, options), ...best])
    .slice(0, OFFERED)
    .map(({ family }) => family);
}
