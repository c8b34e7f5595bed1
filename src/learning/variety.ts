// Which facts may follow those that a mission has just asked.
import { isTrivial, resultOf, type Sum } from '../arithmetic/problem';
import type { Situation } from './dealing';
import type { Outlook } from './estimate';

export interface Variety {
  /** The fact can be asked here at all. */
  readonly fits: (outlook: Outlook) => boolean;
  /** It fits, and is not more of the same. */
  readonly isWelcome: (outlook: Outlook) => boolean;
  /** The facts to choose among where none is needed. There is always one. */
  readonly options: () => readonly Outlook[];
}

/** Whether a fact makes a real catch in Defender. A trivial one, such as 3 on 3, is no game at all. */
function canBeCaught({ member: { fact, isOnMap } }: Outlook, sides: readonly number[]): boolean {
  return (
    fact.operation === 'mul' &&
    isOnMap &&
    !isTrivial(fact) &&
    sides.includes(fact.left) &&
    sides.some((side) => resultOf(fact) % side !== 0)
  );
}

/**
 * Whether the answer could be copied from the last one: the same fact, its reverse, or in Defender an equal product.
 */
export function isEcho(fact: Sum, last: Sum | undefined, isCaught: boolean): boolean {
  if (last?.operation !== fact.operation || resultOf(last) !== resultOf(fact)) return false;
  return isCaught || [fact.left, fact.right].every((side) => side === last.left || side === last.right);
}

export function varietyIn({ agenda, past, sides }: Situation): Variety {
  const questions = past.filter((step) => step.how !== 'shown');
  const position = questions.length;
  const last = questions[position - 1];
  // Trivial facts never come two running. The 3 leaves room for one to be missed, and come back.
  const hasRoomForTrivial =
    !(last && isTrivial(last)) && 4 * (questions.filter(isTrivial).length + 3) <= position + 1;
  // In Defender the side changes often, or one would catch every number.
  const tiredSide =
    sides && questions.slice(-2).every(({ left }) => left === last?.left) ? last?.left : undefined;

  const fits = (outlook: Outlook): boolean =>
    (!sides || canBeCaught(outlook, sides)) && !isEcho(outlook.member.fact, last, !!sides);
  const isWelcome = (outlook: Outlook): boolean => {
    const { fact } = outlook.member;
    return (
      fits(outlook) &&
      (hasRoomForTrivial || !isTrivial(fact)) &&
      (!tiredSide || resultOf(fact) % tiredSide !== 0)
    );
  };
  const options = (): readonly Outlook[] => {
    // In Defender, all that is in reach may fall to one side. A student kept to one small family may have nothing welcome.
    const further = sides ? agenda.prospects.flatMap(({ outlooks }) => outlooks) : [];
    const lists = [agenda.all.filter(isWelcome), further.filter(isWelcome), agenda.all.filter(fits)];
    return lists.find((list) => list.length > 0) ?? agenda.all;
  };
  return { fits, isWelcome, options };
}
