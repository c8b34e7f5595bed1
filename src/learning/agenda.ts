import { OPERATIONS } from '../arithmetic/modes';
import { sortedBy, unique } from '../core/lists';
import { ageOf } from '../record/school-year';
import { isSupported, isYoung, type MissionSettings } from './curriculum';
import { isDue, isOwed, SURE, type Outlook } from './estimate';
import { familyById, strandOf, type Family } from './families';
import { groundsFor, prospectsOf, type Prospect } from './frontier';
import { memberOf } from './members';
import type { Moment } from './memory';
import type { Mission } from './mission-state';
import { findingsIn, firstChance, type Grounds } from './prior';
import { SECURE, unseenKeys } from './proof';
import { isEarned, isNewTo, isSecure } from './standing';
import type { Summary } from './summary';

/** What a student could do next. Each list has the most needed first. */
export interface Agenda {
  readonly prospects: readonly Prospect[];
  /** Every fact that is within the student's reach. */
  readonly all: readonly Outlook[];
  readonly owed: readonly Outlook[];
  readonly due: readonly Outlook[];
  /** Questions that would tell most about where the student stands in one operation, while that is not known. */
  readonly probes: readonly Outlook[];
  /** The facts to teach, the destination's first. */
  readonly newFacts: readonly Outlook[];
  /** What a student who is doing well can meet when no new fact is ready, so that nobody stalls. */
  readonly novelties: readonly Outlook[];
  /** Likely facts that must still be seen before their families can be called secure. */
  readonly proofs: readonly Outlook[];
  readonly spareMisses: number;
  readonly form: number;
}

const PROBES = 4;
/** A probe aims at this chance of a right answer, a little better than even. */
const PROBE_CHANCE = 0.6;
/** A miss beyond the frontier is worth coming back to if the fact had this chance. Others say only "not yet". */
const WITHIN_REACH = 0.45;
/** The questions that a mission gives a sampled family: while it is shaky, and to keep it. */
const SAMPLES = { shaky: 5, review: 2 };

/** After this many answers with nothing new, a family is begun even if it would otherwise wait. */
const LONGEST_LULL = 45;

const weakestFirst = (outlooks: readonly Outlook[]): Outlook[] =>
  sortedBy(unique(outlooks), ({ recall }) => recall);

/** Whether a fact beyond the frontier has been taken up all the same, or was only just out of reach. */
function isBegun({ member, mastery }: Outlook, grounds: Grounds): boolean {
  if (!mastery) return false;
  const wasKnown = (mastery.right > 0 && mastery.asked > 1) || (mastery.memory.knew ?? 0) >= 0.5;
  return !!mastery.wasTaught || wasKnown || firstChance(member, grounds) >= WITHIN_REACH;
}

const waitingStrands = (prospects: readonly Prospect[]): number[] =>
  prospects.filter(({ place }) => place === 'next').map(({ family }) => strandOf(family));

function probesIn(prospects: readonly Prospect[], grounds: Grounds, settings: MissionSettings): Outlook[] {
  const age = ageOf(settings.schoolYear ?? -1);
  const waiting = waitingStrands(prospects);
  const isOpen = ({ family, place }: Prospect): boolean =>
    place === 'at' || place === 'behind' || (family.fromAge < age && !waiting.includes(strandOf(family)));
  const operation = OPERATIONS.find(
    (each) =>
      findingsIn(grounds.beliefs, each) < PROBES &&
      prospects.some((prospect) => prospect.family.operation === each && isOpen(prospect)),
  );
  const unmet = prospects
    .filter(({ family }) => family.operation === operation)
    .flatMap(({ outlooks }) => outlooks.filter(({ member, mastery }) => member.isOnMap && !mastery));
  return sortedBy(unique(unmet), ({ recall }) => Math.abs(recall - PROBE_CHANCE));
}

/** All the members of a sampled family share one record, so only some of them are due. */
function reviewsIn(summary: Summary, family: Family, outlooks: readonly Outlook[], today: number): Outlook[] {
  const due = outlooks.filter((outlook) => isDue(outlook) || isOwed(outlook, today));
  const level = outlooks[0]?.mastery?.level;
  if (!family.isSampled || level === undefined) return due;
  const isShaky =
    !isSecure(summary, family) && (level < SECURE.from || unseenKeys(summary, family).length > 0);
  return isShaky ? outlooks.slice(0, SAMPLES.shaky) : due.slice(0, SAMPLES.review);
}

function proofsIn(summary: Summary, { family, outlooks }: Prospect): readonly Outlook[] {
  const keys = unseenKeys(summary, family);
  const unseen = family.isSampled
    ? outlooks.slice(0, keys.length)
    : outlooks.filter(({ member }) => keys.includes(member));
  return unseen.filter(({ mastery, recall }) => !mastery && recall >= SURE);
}

/**
 * The families whose proofs may be asked, those of the destination's operation first. Its own is left for its guardian.
 * A family beyond an open frontier may be known all the same, though not by the youngest.
 */
function provingOrder(
  prospects: readonly Prospect[],
  settings: MissionSettings,
  destination?: string,
): Prospect[] {
  const waiting = waitingStrands(prospects);
  const isReady = ({ family, place, pending }: Prospect): boolean =>
    place === 'behind' ||
    place === 'at' ||
    (place === 'beyond' && pending.length === 0 && !isYoung(settings) && !waiting.includes(strandOf(family)));
  const { operation } = familyById(destination) ?? {};
  return sortedBy(
    prospects.filter((prospect) => prospect.family.id !== destination && isReady(prospect)),
    ({ family }) => Number(family.operation !== operation),
  );
}

export function agendaOf(
  summary: Summary,
  settings: MissionSettings,
  moment: Moment,
  seed: number,
  { destination, past = [] }: Partial<Pick<Mission, 'destination' | 'past'>> = {},
): Agenda {
  const { today } = moment;
  const grounds = groundsFor(summary, settings, moment.at);
  const dealt = past.flatMap((step) => memberOf(step) ?? []);
  const prospects = prospectsOf(summary, grounds, settings, moment, { seed, dealt });
  const isReached = ({ family, place }: Prospect): boolean =>
    place === 'behind' || place === 'at' || family.id === destination;
  const inReach = prospects.map((prospect) => ({
    ...prospect,
    outlooks: isReached(prospect)
      ? prospect.outlooks
      : prospect.outlooks.filter((each) => dealt.includes(each.member) || isBegun(each, grounds)),
  }));
  const reviews = inReach
    .filter(
      (prospect) => prospect.place !== 'later' || isReached(prospect) || isEarned(summary, prospect.family),
    )
    .flatMap(({ family, outlooks }) => reviewsIn(summary, family, outlooks, today));
  const teaching = sortedBy(prospects.filter(isReached), ({ family }) =>
    family.isTrivial ? 0 : family.id === destination ? 1 : 2,
  );
  const all = unique(inReach.flatMap(({ outlooks }) => outlooks));
  const isLull = summary.totals.sinceNew >= LONGEST_LULL;
  const unmet = [...all, ...(isLull ? prospects.flatMap(({ outlooks }) => outlooks) : [])];
  const fresh = unmet.filter(({ member }) => isNewTo(summary, member));
  return {
    prospects,
    all,
    novelties: [
      ...fresh.filter(({ member }) => isLull || !member.home.isSampled),
      // Last come new members of the sampled families that are being worked on.
      ...fresh.filter(({ mastery }) => mastery),
    ],
    owed: weakestFirst(reviews.filter((outlook) => isOwed(outlook, today))),
    due: weakestFirst(reviews.filter((outlook) => !isOwed(outlook, today))),
    probes: isSupported(settings) ? [] : probesIn(prospects, grounds, settings),
    newFacts: unique(teaching.flatMap(({ pending }) => pending)),
    proofs: provingOrder(prospects, settings, destination).flatMap((prospect) => proofsIn(summary, prospect)),
    spareMisses: summary.totals.habits.spareMisses,
    form: summary.totals.habits.form,
  };
}
