import { expressionText, isTrivial, resultOf, type Sum } from '../arithmetic/problem';
import { sortedBy } from '../core/lists';
import { lerp } from '../core/numbers';
import { pick, type Random } from '../core/random';
import type { Agenda } from './agenda';
import type { Outlook } from './estimate';
import { SPARE_MISSES } from './habits';
import { isKnown } from './mastery';
import type { Mission, Stretch } from './mission-state';
import { returnOf, type Return, type Turn } from './rehearsal';
import { T } from './tune';

export interface Situation {
  readonly agenda: Agenda;
  readonly past: Mission['past'];
  readonly how: Stretch['how'];
  readonly sides: readonly number[] | undefined;
  /** In the whole mission, by its plan. */
  readonly stepsLeft: number;
  /** The stretch is only running on to bring a miss back. */
  readonly isClosing: boolean;
  readonly spareMisses: number;
  readonly today: number;
}

export interface Deal {
  readonly outlook: Outlook;
  readonly show: boolean;
}

/** The turns that each fact has had in a mission, by its text. */
export function turnsOf(past: Mission['past']): Map<string, Turn[]> {
  const turns = new Map<string, Turn[]>();
  let position = 0;
  for (const step of past) {
    const answered = step.recalled ? 'recalled' : step.correct ? 'workedOut' : 'missed';
    const topic = expressionText(step);
    turns.set(topic, [
      ...(turns.get(topic) ?? []),
      { position, result: step.how === 'shown' ? 'shown' : answered },
    ]);
    if (step.how !== 'shown') position++;
  }
  return turns;
}

/** The facts that are still to come back in this mission: those just missed first, then the soonest. */
export function returnsOf({ all }: Agenda, turns: Map<string, Turn[]>): (Return & { outlook: Outlook })[] {
  const returns = all.flatMap((outlook) => {
    const own = turns.get(outlook.topic);
    const next = own && returnOf(own);
    return next ? [{ ...next, outlook }] : [];
  });
  return sortedBy(returns, ({ dueAt, isUrgent }) => dueAt - (isUrgent ? 1000 : 0));
}

export function canBeCaught(fact: Sum, sides: readonly number[]): boolean {
  return (
    fact.operation === 'mul' && sides.includes(fact.left) && sides.some((side) => resultOf(fact) % side !== 0)
  );
}

/** How much a fact that nothing calls for is worth asking: one never asked, then one that lacks a status. */
function spareWorth({ mastery, recall }: Outlook, how: Stretch['how'], today: number): number {
  if (!mastery) return recall >= T.sure ? 1.3 - recall : -1 + recall;
  const fading = 1 - 2 ** (-7 / mastery.memory.halfLife);
  if (mastery.memory.day === today) return fading / 4;
  const isUnproven = !isKnown(mastery) || (how === 'typed' && mastery.typed.length < 2);
  return fading + (isUnproven ? 0.2 : 0);
}

/** Chooses a mission's next fact, and whether to show it before asking it. */
export function deal(situation: Situation, random: Random): Deal {
  const { agenda, past, how, sides, stepsLeft, isClosing, spareMisses, today } = situation;
  const turns = turnsOf(past);
  const questions = past.filter((step) => step.how !== 'shown');
  const last = questions[questions.length - 1];
  const hasRoomForTrivial = 4 * (questions.filter(isTrivial).length + 2) <= questions.length + 1;

  // A reverse straight after its fact would only be copied, and in Defender would look the same.
  const fits = ({ fact }: Outlook): boolean =>
    (!sides || canBeCaught(fact, sides)) &&
    !(
      last &&
      resultOf(last) === resultOf(fact) &&
      (sides || last.left === fact.right || last.left === fact.left)
    );
  const isUnused = ({ topic }: Outlook): boolean => !turns.has(topic);
  const isFree = (outlook: Outlook): boolean =>
    isUnused(outlook) && fits(outlook) && (hasRoomForTrivial || !isTrivial(outlook.fact));

  // The more misses there have been, the likelier a fact must be to be asked without being shown.
  const caution = Math.min(1, Math.max(0, (1 - spareMisses) / (1 - SPARE_MISSES.least / 2)));
  const taught = (outlook: Outlook): Deal => {
    const bar = outlook.mastery
      ? lerp(T.reshowLow, T.reshowHigh, caution)
      : lerp(T.showLow, T.showHigh, caution);
    return { outlook, show: !isClosing && outlook.recall < bar };
  };

  const returns = returnsOf(agenda, turns);
  const back = returns.find(({ dueAt, outlook }) => dueAt <= questions.length && fits(outlook));
  if (back) return { outlook: back.outlook, show: back.needsShowing };

  const owed = agenda.owed.find((outlook) => isUnused(outlook) && fits(outlook));
  if (owed && (past.length > 0 || agenda.owed.length > 5)) return taught(owed);

  const probe = isClosing || sides ? [] : agenda.probes.filter(isFree);
  const probed = probe.slice(0, 4).filter(({ fact }) => fact.operation === probe[0]?.fact.operation);
  if (probed.length > 0 && past.length > 0) return { outlook: pick(probed, random), show: false };

  const reviews = agenda.due.filter(isUnused);
  const stepsFor = (list: readonly Outlook[]): number =>
    past.filter(({ operation }) => operation === list[0]?.fact.operation).length;
  const lesson = sortedBy(agenda.lessons, stepsFor).flat().find(isFree);
  const review = reviews.find(fits);
  const hasTime = stepsLeft - reviews.length - returns.length >= T.room;
  if (past.length > 0) {
    if (lesson && !isClosing && hasTime && returns.length < T.inFlight) return taught(lesson);
    if (review) return taught(review);
    const early = returns.find(
      ({ outlook, isUrgent }) =>
        !isUrgent &&
        fits(outlook) &&
        (turns.get(outlook.topic)?.slice(-1)[0]?.position ?? 0) < questions.length - 2,
    );
    if (early) return { outlook: early.outlook, show: early.needsShowing && !isClosing };
  }

  const waiting = new Set(returns.map(({ outlook }) => outlook));
  const worthOf = (outlook: Outlook): number => {
    const lastTurn = turns.get(outlook.topic)?.slice(-1)[0];
    const since = lastTurn ? questions.length - lastTurn.position : Infinity;
    const isHeld =
      waiting.has(outlook) ||
      (lastTurn && lastTurn.result !== 'recalled') ||
      (isTrivial(outlook.fact) && !hasRoomForTrivial);
    // A mission opens with a success.
    const worth =
      past.length === 0
        ? Math.min(outlook.recall, 0.9) * 5 + spareWorth(outlook, how, today)
        : spareWorth(outlook, how, today);
    return worth - 1 / since - (isHeld ? 3 : 0) + random() / 50;
  };
  const spare = agenda.all.filter(fits).map((outlook) => ({ outlook, worth: worthOf(outlook) }));
  return taught(spare.reduce((best, other) => (other.worth > best.worth ? other : best)).outlook);
}
