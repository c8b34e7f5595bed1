import { createId, ROUND_ID_LENGTH } from '../record/ids';
import type { Attempt, Round } from '../record/round';
import { utcOffset } from '../system/clock';
import { saveRound } from './progress';
import { secureRandom } from '../system/secure-random';

export type RoundHeading = Pick<Round, 'studentId' | 'activity' | 'mode' | 'assignment'>;
export type RoundFigures = Partial<Pick<Round, 'activeMs' | 'score' | 'reached' | 'stars' | 'outcome'>>;

/** Saves one student's round as it happens. A round with no answer is never saved. */
export interface Recorder {
  answer(attempt: Attempt, figures: RoundFigures): void;
  update(figures: RoundFigures): void;
  round(): Round;
}

export function startRecording(heading: RoundHeading): Recorder {
  let saved: Round | undefined;
  let round: Round = {
    ...heading,
    id: createId(ROUND_ID_LENGTH, secureRandom),
    revision: 0,
    startedAt: Date.now(),
    utcOffset: utcOffset(),
    activeMs: 0,
    score: 0,
    reached: 0,
    stars: {},
    outcome: null,
    answers: [],
  };

  function save(changes: Partial<Round>): void {
    round = { ...round, ...changes, revision: round.revision + 1 };
    if (round.answers.length > 0) round = saved = saveRound(round, saved);
  }

  return {
    answer: (attempt, figures) =>
      save({ ...figures, answers: [...round.answers, { ...attempt, at: Date.now(), order: 0 }] }),
    update: save,
    round: () => round,
  };
}
