// Chooses each fact of a mission's approach and assault, and whether to show it before asking it.
import { pick, type Random } from '../core/random';
import { bestOf, isOf, offerOf, wearOf, type Deal, type Situation } from './dealing';
import { isOffCourse, isWorthAsking } from './destination-share';
import { SURE, type Outlook } from './estimate';
import { isKnown } from './mastery';
import { weeksRecall } from './memory';
import { returnsOf, turnsOf } from './rehearsal';
import { varietyIn } from './variety';

const MOST_IN_REHEARSAL = { newFacts: 5, misses: 6 };
/** A new fact needs this many steps to spare, for its returns. */
const STEPS_TO_TEACH = 3;
/** With this share of recent answers right a student is doing well, and meets something new however much is due. */
const DOING_WELL = 0.85;
/** Each probe is picked from this many of the facts that would tell most. */
const PROBE_CHOICE = 4;
/** Proofs are mixed from this many, so that a table is not walked in order. However much is due, one comes this often. */
const PROOF_CHOICE = 9;
const PROOF_EVERY = 6;
/** The chance of recall that is safe enough for a first question, and the least for one of the destination's. */
const OPENING = { safe: 0.85, own: 0.7 };
const STATUS_WORTH = 0.1;
const DESTINATION_WORTH = 0.08;
/** Under this many spare misses, every other question is a sure one. */
const NEEDS_A_BREATHER = -3;

/** A fact's worth when none is due. Best is a sure one never asked, or one that fades fast or lacks a status. */
function spareWorth(outlook: Outlook, { how, today, destination }: Situation): number {
  const { mastery, recall } = outlook;
  const bonus = isOf(outlook, destination) ? DESTINATION_WORTH : 0;
  if (!mastery) return recall >= SURE ? bonus + 1.2 - recall : recall - 1.5;
  const loss = 1 - weeksRecall(mastery.memory);
  if (mastery.memory.day === today) return bonus + loss / 4;
  const isUnproven = !isKnown(mastery) || (how === 'typed' && mastery.typed.length < 2);
  return bonus + loss + (isUnproven ? STATUS_WORTH : 0);
}

/**
 * A mission opens with a success: a likely fact, the destination's if it has one, or for a supported student at first, one
 * that is shown.
 */
function opening(options: readonly Outlook[], situation: Situation, random: Random): Deal {
  const { agenda, destination, isSupported } = situation;
  const openers = options.filter(({ mastery }) => mastery || !isSupported);
  const own = openers.filter((outlook) => isOf(outlook, destination) && outlook.recall >= OPENING.own);
  const first = agenda.newFacts.find((outlook) => options.includes(outlook));
  if (openers.length === 0 && first) return { fact: first.member.fact, show: true };
  const worthOf = (outlook: Outlook): number =>
    5 * Math.min(OPENING.safe, outlook.recall) + Math.max(0, spareWorth(outlook, situation));
  return offerOf(
    bestOf([own, openers].find((list) => list.length > 0) ?? options, worthOf, random),
    situation,
  );
}

export function deal(situation: Situation, random: Random): Deal {
  const { agenda, past, sides, stepsLeft, isClosing, destination, guardianSteps } = situation;
  const turns = turnsOf(past);
  const position = past.filter((step) => step.how !== 'shown').length;
  const { fits, isWelcome, options } = varietyIn(situation);
  const isUnused = ({ member }: Outlook): boolean => !turns.has(member.text);
  const isFree = (outlook: Outlook): boolean => isUnused(outlook) && isWelcome(outlook);
  const offer = (outlook: Outlook): Deal => offerOf(outlook, situation);
  const ask = ({ member }: Outlook, show = false): Deal => ({ fact: member.fact, show });

  if (position === 0) return opening(options(), situation, random);

  const returns = returnsOf(agenda, turns);
  const back = returns.find(({ dueAt, outlook }) => dueAt <= position && fits(outlook));
  if (back) return ask(back.outlook, back.needsShowing);

  const newFact = agenda.newFacts.find(isFree);
  const hasRoom = !isClosing && returns.length < MOST_IN_REHEARSAL.newFacts && stepsLeft >= STEPS_TO_TEACH;
  const needsNews =
    (agenda.form >= DOING_WELL || agenda.spareMisses >= 0) && !past.some(({ isNew }) => isNew);
  const novelty =
    needsNews && hasRoom && agenda.probes.length === 0 && (newFact ?? agenda.novelties.find(isFree));
  if (novelty) return offer(novelty);

  if (agenda.spareMisses < NEEDS_A_BREATHER && position % 2 === 0) {
    const worthOf = (outlook: Outlook): number => 3 * outlook.recall - wearOf(outlook, turns, position);
    return offer(bestOf(options(), worthOf, random));
  }

  const owed = agenda.owed.find((outlook) => isUnused(outlook) && fits(outlook));
  if (owed && (isClosing || returns.length < MOST_IN_REHEARSAL.misses)) return offer(owed);

  const due = agenda.due.filter(isUnused);
  const forGuardian = due.filter((outlook) => isOf(outlook, destination)).slice(-guardianSteps);
  const reviews = guardianSteps > 0 ? due.filter((outlook) => !forGuardian.includes(outlook)) : due;
  const bestSpare = (outlooks: readonly Outlook[]): Deal => {
    const worthOf = (outlook: Outlook): number =>
      spareWorth(outlook, situation) - wearOf(outlook, turns, position);
    return offer(bestOf(outlooks, worthOf, random));
  };

  if (!isClosing && isOffCourse(situation)) {
    const isOwn = (outlook: Outlook): boolean => isOf(outlook, destination) && isWelcome(outlook);
    const needed = newFact && hasRoom && isOwn(newFact) ? newFact : reviews.find(isOwn);
    if (needed) return offer(needed);
    const booked = [...forGuardian, ...returns.map(({ outlook }) => outlook)];
    const spares = agenda.all.filter(
      (outlook) =>
        isOwn(outlook) && !booked.includes(outlook) && isWorthAsking(outlook, agenda, turns, position),
    );
    if (spares.length > 0) return bestSpare(spares);
  }

  // A catch tells too little to place a student by, or to prove anything.
  const mayTest = !isClosing && !sides;
  const probes = mayTest ? agenda.probes.filter(isFree).slice(0, PROBE_CHOICE) : [];
  if (probes.length > 0) return ask(pick(probes, random));
  const proofs = mayTest ? agenda.proofs.filter(isFree).slice(0, PROOF_CHOICE) : [];
  const proof = proofs.length > 0 && pick(proofs, random);
  if (proof && position % PROOF_EVERY === 0) return ask(proof);

  // New facts go early, so that the reviews fall into the gaps between their returns.
  if (newFact && hasRoom && stepsLeft - reviews.length - returns.length >= STEPS_TO_TEACH)
    return offer(newFact);
  const review = reviews.find(isWelcome);
  if (review) return offer(review);

  const early = returns.find(({ earliest, outlook }) => earliest <= position && fits(outlook));
  if (early && stepsLeft <= returns.length + 1) return ask(early.outlook);
  if (proof) return ask(proof);

  return bestSpare(options());
}
