// Where a student stands in each family. The planner and every screen read this, and nothing else decides it.
import type { Sum } from '../arithmetic/problem';
import { sortedBy } from '../core/lists';
import { sum } from '../core/numbers';
import { groundsOf, SURE } from './estimate';
import { FAMILIES, type Family } from './families';
import { isKnown } from './mastery';
import { rollOf, type Member } from './members';
import { afterAnswer, recallChance, weeksRecall } from './memory';
import { firstChance } from './prior';
import {
  appraise,
  holdOf,
  judgedMembers,
  NOT_BEGUN,
  recordOfMember,
  SECURE,
  standingIn,
  unseenKeys,
  type FamilyRecord,
  type Standing,
} from './proof';
import type { Summary } from './summary';

export { STANDINGS, type Standing } from './proof';

export interface FamilyStanding extends FamilyRecord {
  readonly family: Family;
  readonly standing: Standing;
  /** The way to secure, from 0 to 1. `bestShare` is the most that it has been. */
  readonly share: number;
  /** It is not secure, and one good fight could show that it is. */
  readonly isProvable: boolean;
  /** The members to work on, the most needed first. A secure family may still have one or two. */
  readonly needed: readonly Sum[];
  /** Members that were never asked, and that the student's other answers speak for. */
  readonly inferred: readonly Sum[];
}

/** The questions in a fight with a family's guardian. */
export const FIGHT_STEPS = 8;
const LIKELY = 0.65;
const WELL_HELD = 0.8;
const QUICK_RECALL = { recalled: 1, ease: 1, produced: true };
const SAMPLES_NEEDED = 3;

/** What a member's hold would be if it were asked now and came at once. One that is unlikely to gains nothing. */
export function holdAfterRecall(summary: Summary, member: Member): number {
  const { lastDay, habits } = summary.totals;
  const today = lastDay ?? 0;
  const mastery = recordOfMember(summary, member);
  const chance = mastery
    ? (mastery.level ?? recallChance(mastery.memory, today))
    : firstChance(member, groundsOf(summary));
  if (chance < (mastery?.level === undefined ? LIKELY : WELL_HELD)) return holdOf(summary, member);
  const reverse = summary.mastery[member.fact.operation][member.reverse ?? '']?.memory;
  const recall = weeksRecall(
    afterAnswer(mastery?.memory, reverse, QUICK_RECALL, { at: 0, today }, habits.retention),
  );
  return Math.max(holdOf(summary, member), recall);
}

export function isProvable(summary: Summary, family: Family): boolean {
  const { families, answers } = summary.totals;
  if (answers === 0 || standingIn(families[family.id]) === 'secure') return false;
  const grounds = groundsOf(summary);
  const isLikely = (key: Member): boolean =>
    !!recordOfMember(summary, key) || firstChance(key, grounds) >= SURE;
  if (!unseenKeys(summary, family).every(isLikely)) return false;
  const members = judgedMembers(family);
  const holds = members.map((member) => holdOf(summary, member));
  const gains = members.map((member, place) => holdAfterRecall(summary, member) - (holds[place] ?? 0));
  const best = sortedBy(gains, (gain) => -gain).slice(0, FIGHT_STEPS);
  return (sum(holds) + sum(best)) / members.length >= SECURE.from;
}

function neededIn(summary: Summary, family: Family, standing: Standing): Sum[] {
  const { members } = rollOf(family);
  if (family.isSampled) {
    const spaced = members.filter(
      (_, place) => (place + 1) % Math.floor(members.length / SAMPLES_NEEDED) === 0,
    );
    return standing === 'secure' ? [] : spaced.map(({ fact }) => fact);
  }
  const needs = members.flatMap((member) => {
    const mastery = recordOfMember(summary, member);
    const hold = holdOf(summary, member);
    if (!mastery) return hold < SURE ? { member, rank: 2 } : [];
    const isFluent = isKnown(mastery) && mastery.typed.length >= 2 && mastery.memory.recalls > 0;
    if (isFluent || hold >= WELL_HELD) return [];
    const misses = mastery.recent.filter(([, correct]) => !correct).length;
    return { member, rank: isKnown(mastery) ? 1 + hold : hold - misses };
  });
  return sortedBy(needs, ({ rank }) => rank).map(({ member }) => member.fact);
}

export function standingOf(summary: Summary, family: Family): FamilyStanding {
  const record = summary.totals.families[family.id] ?? NOT_BEGUN;
  const standing = standingIn(record);
  const isInferred = (member: Member): boolean =>
    !recordOfMember(summary, member) &&
    holdOf(summary, member) >= (standing === 'secure' ? SURE : SECURE.from);
  return {
    ...record,
    family,
    standing,
    share: standing === 'secure' ? 1 : standing === 'new' ? 0 : appraise(summary, family).share,
    isProvable: isProvable(summary, family),
    needed: neededIn(summary, family, standing),
    inferred:
      standing === 'new'
        ? []
        : judgedMembers(family)
            .filter(isInferred)
            .map(({ fact }) => fact),
  };
}

/** In the order of `FAMILIES`. */
export const standingsOf = (summary: Summary): FamilyStanding[] =>
  FAMILIES.map((family) => standingOf(summary, family));

export const isSecure = ({ totals }: Summary, { id }: Family): boolean =>
  standingIn(totals.families[id]) === 'secure';

/** Whether a family has ever been secure, and so has given its certificate. */
export const isEarned = ({ totals }: Summary, { id }: Family): boolean =>
  (totals.families[id] ?? NOT_BEGUN).earnedDay !== null;

/** Whether a member was never met. Once a sampled family is secure, none of it counts as new. */
export function isNewTo(summary: Summary, member: Member): boolean {
  const { home, place } = member;
  if (!recordOfMember(summary, member)) return true;
  return home.isSampled && !isSecure(summary, home) && summary.totals.drawn[home.id]?.[place] !== '1';
}
