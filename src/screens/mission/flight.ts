import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { expressionText, type Problem } from '../../arithmetic/problem';
import { seededRandom } from '../../core/random';
import { isYoung } from '../../learning/curriculum';
import { advance, startMission, type Moment, type Step } from '../../learning/mission';
import type { Summary } from '../../learning/summary';
import { LAST_LEG_MODE, MISSION_MODE } from '../../learning/totals';
import type { Student } from '../../record/student';
import { freshSeed } from '../../stage/seat';
import { dropSuspendedRound } from '../../stage/suspended-round';
import { keepInTab, keptInTab } from '../../stage/tab-memory';
import { summaryOf } from '../../storage/progress';
import type { Recorder } from '../../storage/recorder';
import { addToVoyage, voyageOf } from '../../storage/voyage';
import { today } from '../../system/clock';
import { chartOf, worldIn } from '../../voyage/chart';
import { ENTRIES } from '../../voyage/log';
import { landed, planTrip } from '../../voyage/trip';
import { keptFlight, NAMES, suits, type State } from './kept-flight';
import { posed, warmUpFor } from './posing';

/** A mission in progress: the pure mission, fed from the record, and kept in the tab. */
export interface Flight {
  readonly state: ReadonlySignal<State>;
  readonly before: Summary;
  readonly isInterrupted: ReadonlySignal<boolean>;
  modeOf(stretch: number): string;
  /** The step, or where that shows a fact, the question that follows it. */
  question(): Step | null;
  /** The recorder, with the mission hearing each first try. */
  listenTo(recorder: Recorder): Recorder;
  /** Puts the mission's step on screen. A fact that is to be shown is met first. */
  pose(): Problem;
  endMeeting(wasSeen: boolean): void;
  dropQuantities(count: number): void;
  /** Plans again, if what the plan rests on has changed. */
  follow(student: Student): void;
}

const moment = (): Moment => ({ at: Date.now(), today: today() });

function plan(student: Student, summary: Summary): State {
  const seed = freshSeed();
  const log = voyageOf(student);
  const trip = planTrip(summary, student, log, moment());
  const chart = chartOf(summary, student, log, today());
  return {
    studentId: student.id,
    day: today(),
    mission: startMission(summary, student, moment(), seed),
    trip,
    destination: trip.isScouting ? undefined : worldIn(chart, trip.planet),
    guarded: worldIn(chart, trip.guarded),
    quantities: isYoung(student) ? warmUpFor(summary, seededRandom(seed)) : [],
    posed: null,
    isMeeting: false,
  };
}

/** Carries on with today's mission if this tab has begun it. The student's summary and voyage must have been loaded. */
export function openFlight(student: Student): Flight {
  const summary = (): Summary => summaryOf(student.id).peek();
  const resumed = keptFlight(student);
  const before = (resumed && keptInTab<Summary>(NAMES.before)) ?? summary();
  const state = signal(resumed ?? plan(student, before));
  let recorder: Recorder | undefined;
  keepInTab(NAMES.before, before);
  // A round that was suspended in another mission would be asked this one's problems.
  if (!resumed) dropSuspendedRound();

  function change(changes: Partial<State>): void {
    state.value = { ...state.peek(), ...changes };
    keepInTab(NAMES.state, state.peek());
  }

  function hear(correct: boolean): void {
    change({ mission: advance(state.peek().mission, correct, summary(), moment()) });
    if (state.peek().mission.step) return;
    // At once, so that leaving during the last correction does not undo a whole mission.
    recorder?.update({ outcome: 'done' });
    const { trip, mission } = state.peek();
    const flown = landed(trip, chartOf(summary(), student, voyageOf(student), trip.day), mission.past);
    change({ trip: { ...trip, planet: flown.planet } });
    addToVoyage(student, ENTRIES.trip(flown));
  }

  return {
    state,
    before,
    isInterrupted: computed(() => state.value.isMeeting || state.value.quantities.length > 0),
    modeOf: (stretch) =>
      stretch === state.peek().mission.stretches.length - 1 ? LAST_LEG_MODE : MISSION_MODE,
    question() {
      const { mission } = state.peek();
      return (mission.step?.how === 'shown' ? advance(mission, true, summary(), moment()) : mission).step;
    },
    listenTo(heard) {
      recorder = heard;
      return {
        ...heard,
        answer(attempt, figures) {
          heard.answer(attempt, figures);
          const { step } = state.peek().mission;
          if (step && !attempt.retry && expressionText(step) === expressionText(attempt))
            hear(attempt.correct);
        },
      };
    },
    pose() {
      const { mission } = state.peek();
      if (!mission.step) throw new Error('The mission is over.');
      const next = posed(mission.step, mission.settings, summary());
      change({ posed: next, isMeeting: mission.step.how === 'shown' });
      return next.problem;
    },
    endMeeting(wasSeen) {
      const { step } = state.peek().mission;
      if (step?.how !== 'shown') return;
      if (wasSeen) recorder?.shown(step);
      hear(true);
      change({ isMeeting: false });
    },
    dropQuantities: (count) => change({ quantities: state.peek().quantities.slice(count) }),
    follow(changed) {
      const now = state.peek();
      if (!now.posed && !suits(now, changed)) change(plan(changed, summary()));
    },
  };
}
