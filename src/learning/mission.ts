// Deals a planned mission, one step at a time.
import { sortedBy, unique } from '../core/lists';
import { sum } from '../core/numbers';
import { seededRandom } from '../core/random';
import { agendaOf, type Agenda } from './agenda';
import { CHOICES_WHEN_YOUNG, isSupported, type MissionSettings } from './curriculum';
import { deal } from './dealer';
import type { Situation } from './dealing';
import { familyById, type Family } from './families';
import { dealGuardian } from './guardian';
import { memoryOf } from './mastery';
import { memberOf } from './members';
import type { Moment } from './memory';
import type { Mission, MissionPlan, Step } from './mission-state';
import { returnsOf, turnsOf } from './rehearsal';
import { isEarned, isNewTo, isProvable } from './standing';
import type { Summary } from './summary';

export type { MissionSettings } from './curriculum';
export type { Moment } from './memory';
export type { Mission, Step } from './mission-state';

const MOST_STEPS = 60;
/** A part runs on by at most this many steps to bring a miss back, or to finish a proof. */
const LONGEST_RUN_ON = 5;
const CHOICES = 5;
const SIDES = 4;
const SPARE_SIDES = [3, 5, 7, 4, 8];

/** The sides of Defender's shape: the destination's table, and those of the products that are needed soonest. */
function sidesFor(agenda: Agenda, past: Mission['past'], { table }: Family): number[] {
  const turns = turnsOf(past);
  const unused = [...agenda.owed, ...agenda.due, ...agenda.newFacts].filter(
    ({ member }) => !turns.has(member.text),
  );
  const needed = [...returnsOf(agenda, turns).map(({ outlook }) => outlook), ...unused].flatMap(
    ({ member: { fact, isOnMap } }) => (fact.operation === 'mul' && isOnMap ? fact.left : []),
  );
  // A side that divides another would catch all of that one's numbers too.
  const sides = unique([table ?? 0, ...needed, ...SPARE_SIDES])
    .filter((side) => side > 1)
    .reduce<number[]>(
      (kept, side) =>
        kept.some((other) => other % side === 0 || side % other === 0) ? kept : [...kept, side],
      [],
    );
  return sortedBy(unique([...sides, ...SPARE_SIDES]).slice(0, SIDES), Number);
}

const stepsIn = (past: Mission['past'], part: number): number =>
  past.filter((step) => step.part === part).length;

/** The part that the next step lies in, which is one past the last when the mission is over. */
function nextPart({ parts, past }: Mission, agenda: Agenda, summary: Summary, family: Family): number {
  const current = past[past.length - 1]?.part ?? 0;
  const [plan, ...later] = parts.slice(current);
  const beyondPlan = stepsIn(past, current) - (plan?.steps ?? 0);
  if (beyondPlan < 0) return current;
  // Leave two steps for each part, since any may end on a fact that is shown and then asked.
  if (past.length + sum(later.map(({ steps }) => steps)) + 2 * (later.length + 1) > MOST_STEPS)
    return current + 1;
  const turns = turnsOf(past);
  const misses = returnsOf(agenda, turns).filter(({ wasMissed }) => wasMissed);
  const mayRunOn = beyondPlan < LONGEST_RUN_ON;
  if (plan?.stage === 'guardian') {
    const isUnproved = !isEarned(summary, family) && isProvable(summary, family);
    const awaitsMiss = misses.some(
      ({ outlook, isUrgent }) => isUrgent && outlook.member.families.includes(family),
    );
    return mayRunOn && (isUnproved || awaitsMiss) ? current : current + 1;
  }
  // What is owed can wait for the next part, unless that is Defender's or the guardian's, which cannot ask everything.
  const [next] = later;
  if (next?.stage === 'assault' && next.how !== 'caught') return current + 1;
  const owes = plan?.how !== 'caught' && agenda.owed.some(({ member }) => !turns.has(member.text));
  return owes || (mayRunOn && misses.length > 0) ? current : current + 1;
}

function questionFor(step: Step, { parts, settings }: Mission): Step {
  const how = parts[step.part]?.how ?? 'typed';
  const choices = isSupported(settings) ? CHOICES_WHEN_YOUNG : CHOICES;
  return how === 'typed' ? { ...step, how } : { ...step, how, among: step.sides?.length ?? choices };
}

function nextStep(mission: Mission, summary: Summary, moment: Moment): Step | null {
  const { seed, settings, parts, past, destination } = mission;
  const family = familyById(destination);
  if (!family) return null;
  const agenda = agendaOf(summary, settings, moment, seed, mission);
  const part = nextPart(mission, agenda, summary, family);
  const plan = parts[part];
  if (!plan) return null;
  const { stage, how } = plan;
  const earlier = past.find((step) => step.part === part);
  const sides = how === 'caught' ? (earlier?.sides ?? sidesFor(agenda, past, family)) : undefined;
  const leftHere = plan.steps - stepsIn(past, part);
  const beforeGuardian = parts.slice(part + 1).filter((later) => later.stage !== 'guardian');
  const situation: Situation = {
    agenda,
    destination,
    past,
    how,
    sides,
    stepsLeft: Math.max(0, leftHere) + sum(beforeGuardian.map(({ steps }) => steps)),
    guardianSteps: parts.find((each) => each.stage === 'guardian')?.steps ?? 0,
    isClosing: leftHere <= 0,
    today: moment.today,
    isSupported: isSupported(settings),
  };
  const random = seededRandom(seed, past.length);
  const { fact, show } =
    stage === 'guardian' ? dealGuardian(situation, summary, family, random) : deal(situation, random);
  const member = memberOf(fact);
  const isNew = member && isNewTo(summary, member);
  const step: Step = { ...fact, how: 'shown', stage, part, ...(sides && { sides }), ...(isNew && { isNew }) };
  return show ? step : questionFor(step, mission);
}

/** Deals a plan's first step. */
export function startMission(
  summary: Summary,
  student: MissionSettings,
  moment: Moment,
  seed: number,
  plan: MissionPlan,
): Mission {
  const { operations, families, schoolYear, support, tableOrder, placeAgainAt } = student;
  const settings = { operations, families, schoolYear, support, tableOrder, placeAgainAt };
  const mission: Mission = { ...plan, seed, settings, past: [], step: null };
  return { ...mission, step: nextStep(mission, summary, moment) };
}

/** Hears the first try at the mission's step, and deals the next. `summary` must hold that try already. */
export function advance(mission: Mission, correct: boolean, summary: Summary, moment: Moment): Mission {
  const { step } = mission;
  if (!step) return mission;
  // A catch may be credited to another fact, or to none, so its time is not judged.
  const recalls = memoryOf(summary.mastery, step)?.recalls ?? 0;
  const isDirect = step.how === 'caught' || (step.how !== 'shown' && recalls > 0);
  const heard = { ...mission, past: [...mission.past, { ...step, correct, recalled: correct && isDirect }] };
  return {
    ...heard,
    step:
      step.how === 'shown'
        ? questionFor({ ...step, isNew: false }, mission)
        : nextStep(heard, summary, moment),
  };
}

/** How much of the mission is done, from 0 to 1. It never goes back. */
export function missionShare({ parts, past, step }: Mission): number {
  if (!step) return 1;
  const done = sum(parts.map(({ steps }, part) => Math.min(steps, stepsIn(past, part))));
  return done / (sum(parts.map(({ steps }) => steps)) + 1);
}
