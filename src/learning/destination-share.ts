// Keeps most of a mission on the family that the student chose to fly to.
import { cyclic } from '../core/lists';
import type { Agenda } from './agenda';
import type { Situation } from './dealing';
import { SURE, type Outlook } from './estimate';
import { familiesOf } from './families';
import { weeksRecall } from './memory';
import type { Turns } from './rehearsal';

/** The share of a mission's steps that its destination should have, with those of its guardian. */
const SHARE = 0.55;
/** A fact that has been met is asked as a spare only with this chance of recall. A fainter one is a review. */
const LIKELY = 0.7;
/** A fact that would not last a week this surely is asked again, up to so many turns, with so many questions between. */
const AGAIN = { heldUnder: 0.85, mostTurns: 3, gap: 4 };
/** A fact with this chance has nothing to gain, and gives way while other families wait to be placed or proved. */
const CERTAIN = 0.94;

/** Whether the destination needs a greater share of the steps to come than it has had of those so far. */
export function isOffCourse({ past, destination, stepsLeft, guardianSteps }: Situation): boolean {
  const own = past.filter((step) => familiesOf(step).some(({ id }) => id === destination)).length;
  const missing = SHARE * (past.length + stepsLeft + guardianSteps) - own - guardianSteps;
  return missing / stepsLeft > own / past.length;
}

/** Whether one of the destination's facts is worth a step, though it is not due. */
export function isWorthAsking(
  { member, mastery, recall }: Outlook,
  { probes, proofs }: Agenda,
  turns: Turns,
  position: number,
): boolean {
  const hold = mastery ? (mastery.level ?? weeksRecall(mastery.memory)) : recall;
  if (hold >= CERTAIN && probes.length + proofs.length > 0) return false;
  const own = turns.get(member.text);
  if (!own) return recall >= (mastery ? LIKELY : SURE);
  const last = cyclic(own, -1);
  return (
    hold < AGAIN.heldUnder &&
    own.length < AGAIN.mostTurns &&
    last.result === 'recalled' &&
    position - last.position >= AGAIN.gap
  );
}
