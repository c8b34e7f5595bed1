// What every stage of a mission goes by when it deals a fact.
import type { Sum } from '../arithmetic/problem';
import { cyclic } from '../core/lists';
import { lerp } from '../core/numbers';
import type { Random } from '../core/random';
import type { Agenda } from './agenda';
import type { Outlook } from './estimate';
import { SPARE_MISSES } from './habits';
import type { Mission, PartPlan } from './mission-state';
import type { Turns } from './rehearsal';

export interface Situation {
  readonly agenda: Agenda;
  readonly destination: string;
  readonly past: Mission['past'];
  readonly how: PartPlan['how'];
  readonly sides: readonly number[] | undefined;
  /** The steps left before the guardian, by the mission's plan. */
  readonly stepsLeft: number;
  readonly guardianSteps: number;
  /** The part is only running on to bring a miss back. */
  readonly isClosing: boolean;
  readonly today: number;
  readonly isSupported: boolean;
}

export interface Deal {
  readonly fact: Sum;
  readonly show: boolean;
}

/** A fact is shown first where its chance of recall is below a bar, which rises as spare misses run out. */
const SHOW_BELOW = { unmet: [0.1, 0.72], unmetWithSupport: [0.2, 0.95], met: [-0.9, 0.55] } as const;
const MISSES_TO_BE_WARIEST = 7;

export const isOf = ({ member }: Outlook, familyId: string): boolean =>
  member.families.some(({ id }) => id === familyId);

/** The penalty for a fact that this mission has already asked. It is least if that went well, and not lately. */
export function wearOf({ member }: Outlook, turns: Turns, position: number): number {
  const own = turns.get(member.text);
  const last = own && cyclic(own, -1);
  return last ? 1 / (position - last.position) + (last.result === 'recalled' ? 0.1 : 3) : 0;
}

export function bestOf(
  outlooks: readonly Outlook[],
  worthOf: (outlook: Outlook) => number,
  random: Random,
): Outlook {
  // A little noise breaks ties, so that missions do not all walk a table in order.
  const scored = outlooks.map((outlook) => ({ outlook, worth: worthOf(outlook) + random() / 50 }));
  return scored.reduce((best, other) => (other.worth > best.worth ? other : best)).outlook;
}

export function offerOf({ member, mastery, recall }: Outlook, situation: Situation): Deal {
  const { agenda, isClosing, isSupported } = situation;
  const caution = Math.min(1, (SPARE_MISSES.most - agenda.spareMisses) / MISSES_TO_BE_WARIEST);
  const [boldest, wariest] = SHOW_BELOW[mastery ? 'met' : isSupported ? 'unmetWithSupport' : 'unmet'];
  // A fact that has only ever been missed, as in a check, was never taught.
  const isUntaught = mastery?.right === 0 && !mastery.wasTaught;
  return { fact: member.fact, show: !isClosing && (isUntaught || recall < lerp(boldest, wariest, caution)) };
}
