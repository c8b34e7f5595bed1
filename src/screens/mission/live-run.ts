import { computed } from '@preact/signals';
import { worldLayers } from '../../art/voyage/worlds';
import type { Parts } from '../../games/mission/match';
import { createDealer } from '../../games/mission/rules/dealer';
import { finalScore, shieldBonusOf } from '../../games/mission/rules/readings';
import { createRun } from '../../games/mission/rules/run';
import { termsOf } from '../../games/mission/rules/terms';
import { missionShare } from '../../learning/mission';
import { startDailyMission, startFight } from '../../learning/runner';
import type { Summary } from '../../learning/summary';
import { LAST_PART_MODE, MISSION_MODE } from '../../learning/totals';
import { freshSeed } from '../../stage/seat';
import { summaryOf } from '../../storage/current';
import { homeOf } from '../../storage/page';
import { resumeRecording, startRecording } from '../../storage/recorder';
import { today } from '../../system/clock';
import { chartOf, worldIn } from '../../voyage/chart';
import { lineUp } from '../../voyage/line-up';
import { scoreToBeat, type Loadout, type RunResult } from '../../voyage/loadout';
import { Board } from '../meeting/Board';
import { forgetRun, keepRun, keepSummary, keptSummary, type KeptRun } from '../voyage/kept-mission';
import { saveRun } from '../voyage/save-run';
import type { Voyage } from '../voyage/use-voyage';
import { AidPicture } from './Aid';
import { createLiveRunner, presentMoment } from './live-runner';

/** A run on the student's stored record. The tab keeps it through a reload. */
export interface LiveRun {
  readonly parts: Parts;
  /** The student's summary at Launch. */
  readonly before: Summary;
  readonly isResumed: boolean;
  result(): RunResult;
  /** Saves what the wing mate has flown through so far, and lets go of a run that has ended. */
  leave(this: void): void;
}

/** Starts a run with this loadout, or carries on with the one that was kept. */
export function openRun({ student, summary, log }: Voyage, loadout: Loadout, kept?: KeptRun): LiveRun {
  const { destination, isFight, mate } = loadout;
  const home = homeOf(student.id);
  const day = kept?.day ?? today();
  const before = (kept && keptSummary(loadout)) ?? summary;
  const start = isFight ? startFight : startDailyMission;
  const runner = createLiveRunner(
    student.id,
    kept?.planner ?? start(summary, student, presentMoment(), freshSeed(), destination),
  );
  const mission = () => runner.state.peek().mission;
  const heading = {
    studentId: student.id,
    activity: 'invaders',
    mode: isFight ? MISSION_MODE : LAST_PART_MODE,
  } as const;
  const recorder = runner.listenTo(kept ? resumeRecording(home, kept.round) : startRecording(home, heading));
  const dealer = createDealer({
    ...runner,
    state: () => runner.state.peek(),
    summary: () => summaryOf(student.id).peek(),
    record: (attempt) =>
      recorder.answer(attempt, { score: run.score, activeMs: Math.round(1000 * run.seconds) }),
    wasWon: log.won.includes(destination),
  });
  // The terms are settled anew for a run that is taken up, in case calm mode has been turned on meanwhile.
  const terms = termsOf(
    student,
    before,
    mate,
    kept?.run.terms.waves ?? lineUp([...log.trips, ...log.missions]),
    mission().seed,
  );
  const run = kept ? { ...kept.run, terms } : createRun(terms, dealer.siege());
  const world = worldIn(chartOf(summary, student, log), mission().destination);
  if (!world) throw new RangeError(`The map has no planet "${mission().destination}".`);
  let savedScore = -1;
  if (!kept) keepSummary(loadout, before);

  function result(): RunResult {
    const { seed, past, step } = mission();
    const { right, asked, shields, bestCombo } = run;
    return {
      ...{ id: seed, day, loadout, right, asked, past, shields, bestCombo },
      score: step ? run.score : finalScore(run),
      waves: isFight ? [] : run.terms.waves,
      shieldBonus: shieldBonusOf(run),
      isFinished: !step,
    };
  }

  /** The run is saved as finished with its last answer, so that closing the app during the celebration loses nothing. */
  function save(): void {
    const { isFinished, score } = result();
    if (isFinished && score !== savedScore) {
      savedScore = score;
      recorder.update({ score });
      saveRun(student, result());
    }
    keepRun({ day, loadout, planner: runner.state.peek(), run, round: recorder.round() });
  }

  return {
    before,
    result,
    isResumed: kept !== undefined,
    leave() {
      save();
      if (!mission().step) forgetRun(loadout);
      else if (run.asked > 0) saveRun(student, result());
    },
    parts: {
      ...{ run, dealer, loadout, save },
      seat: { student, recorder, before },
      share: computed(() => missionShare(runner.state.value.mission)),
      best: scoreToBeat(loadout, log, mission().seed),
      guardian: world.planet.guardian,
      planet: worldLayers(world),
      sky: world.planet.family.number + 1,
      Aid: AidPicture,
      Picture: Board,
    },
  };
}
