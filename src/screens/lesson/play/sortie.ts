import { signal, type ReadonlySignal } from '@preact/signals';
import { createChoices } from '../../../arithmetic/choices';
import type { Problem } from '../../../arithmetic/problem';
import { startDrill } from '../../../learning/drill';
import { advance, type Moment } from '../../../learning/mission';
import type { Summary } from '../../../learning/summary';
import type { Attempt } from '../../../record/round';
import type { Student } from '../../../record/student';
import { freshSeed } from '../../../stage/seat';
import { keepInTab, keptInTab } from '../../../stage/tab-memory';
import { summaryOf } from '../../../storage/progress';
import { startRecording, type Recorder } from '../../../storage/recorder';
import { today } from '../../../system/clock';
import { posed, type Posed } from '../../mission/posing';
import { saveAttempt } from '../../typing/use-typed-round';

export interface Asked extends Posed {
  /** For a child too young to type. */
  readonly choices: readonly number[] | undefined;
  /** The fact is new, and is met before it is asked. */
  readonly isMeeting: boolean;
}

/** One child's part in a lesson: the tutor's steps, fed from the record and saved to it. */
export interface Sortie {
  readonly hits: ReadonlySignal<number>;
  readonly asked: ReadonlySignal<Asked | null>;
  pose(this: void): Problem;
  endMeeting(this: void, wasSeen: boolean): void;
  save(this: void, attempt: Attempt, scores: boolean): void;
  finish(this: void): void;
}

const moment = (): Moment => ({ at: Date.now(), today: today() });

/** `student` is read afresh for each drill. Their summary must have been loaded. */
export function openSortie(student: () => Student, lesson: string): Sortie {
  const studentId = student().id;
  const summary = (): Summary => summaryOf(studentId).peek();
  const tabName = `lesson-hits:${lesson}:${studentId}`;
  const hits = signal(keptInTab<number>(tabName) ?? 0);
  const asked = signal<Asked | null>(null);
  const deal = () => startDrill(summary(), student(), moment(), freshSeed());
  const record = (): Recorder => startRecording({ studentId, activity: 'lesson', mode: '', lesson });
  let [drill, recorder] = [deal(), record()];

  const hear = (correct: boolean): void => void (drill = advance(drill, correct, summary(), moment()));
  const finish = (): void => recorder.update({ outcome: 'done' });

  return {
    hits,
    asked,
    finish,
    pose() {
      // Each drill is a round of its own, since the server rewrites a round with every hit.
      if (!drill.step) {
        finish();
        [drill, recorder] = [deal(), record()];
      }
      const { step, settings } = drill;
      if (!step) throw new Error('A drill has no first step.');
      const next = posed(step, settings, summary());
      const isMeeting = step.how === 'shown';
      const among = (isMeeting ? advance(drill, true, summary(), moment()).step : step)?.among;
      const choices = among ? createChoices(next.problem, among, Math.random) : undefined;
      asked.value = { ...next, choices, isMeeting };
      return next.problem;
    },
    endMeeting(wasSeen) {
      const now = asked.peek();
      if (!now?.isMeeting) return;
      if (wasSeen) recorder.shown(now.problem);
      hear(true);
      asked.value = { ...now, isMeeting: false };
    },
    save(attempt, scores) {
      saveAttempt(recorder, asChosen(attempt, asked.peek()?.choices), scores);
      if (!attempt.retry) hear(attempt.correct);
      if (attempt.correct) keepInTab(tabName, ++hits.value);
    },
  };
}

/** An answer that was on show is chosen, even if it came by the number keys. */
function asChosen(attempt: Attempt, choices: readonly number[] | undefined): Attempt {
  if (!choices || attempt.how !== 'typed') return attempt;
  const { operation, left, right, missing, given, correct, thinkMs, retry } = attempt;
  const marks = { ...(missing && { missing }), ...(retry && { retry }) };
  return { operation, left, right, given, correct, thinkMs, ...marks, how: 'chosen', among: choices.length };
}
