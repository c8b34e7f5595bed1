// What a family's guardian, or its gate, asks: whatever would do most to show that the family is secure.
import { isTrivial, resultOf, solutionOf, type Sum } from '../arithmetic/problem';
import type { Random } from '../core/random';
import { bestOf, offerOf, wearOf, type Deal, type Situation } from './dealing';
import type { Outlook } from './estimate';
import type { Family } from './families';
import { holdOf, unseenKeys } from './proof';
import { returnsOf, turnsOf } from './rehearsal';
import { holdAfterRecall } from './standing';
import type { Summary } from './summary';
import { isEcho } from './variety';

/** Enough chance that the order cannot be guessed. */
const SHUFFLE = 0.25;
const LIKELY = 0.4;

/** Where all of a family have one result, as bonds to 10 do, its guardian asks for the missing part. */
function asAsked(fact: Sum, { members }: Family): Sum {
  return members.every((member) => resultOf(member) === resultOf(fact)) && fact.operation === 'add'
    ? { ...fact, missing: true }
    : fact;
}

export function dealGuardian(situation: Situation, summary: Summary, family: Family, random: Random): Deal {
  const { agenda, past } = situation;
  const turns = turnsOf(past);
  const questions = past.filter(({ how }) => how !== 'shown');
  const position = questions.length;
  const own = agenda.prospects.find((prospect) => prospect.family === family)?.outlooks ?? [];
  const fits = ({ member }: Outlook): boolean => !isEcho(member.fact, questions[position - 1], false);

  const back = returnsOf(agenda, turns).find(
    ({ outlook, dueAt }) => dueAt <= position && own.includes(outlook) && fits(outlook),
  );
  if (back) return { fact: asAsked(back.outlook.member.fact, family), show: back.needsShowing };

  const keys = unseenKeys(summary, family);
  const lately = questions.slice(-2).map(solutionOf);
  const worthOf = (outlook: Outlook): number => {
    const { member, recall } = outlook;
    const gain = holdAfterRecall(summary, member) - holdOf(summary, member);
    const isDull = isTrivial(member.fact) || lately.includes(solutionOf(asAsked(member.fact, family)));
    const worth = Number(keys.includes(member)) + Number(agenda.due.includes(outlook)) + gain;
    // A fact that is out of reach, or would stop the fight to be shown, comes only if nothing else is left.
    const isHard = recall < LIKELY || offerOf(outlook, situation).show;
    return (
      (isHard ? recall - 2 : worth) -
      wearOf(outlook, turns, position) -
      Number(isDull) / 2 +
      SHUFFLE * random()
    );
  };
  const { fact, show } = offerOf(bestOf(own.filter(fits), worthOf, random), situation);
  return { fact: asAsked(fact, family), show };
}
