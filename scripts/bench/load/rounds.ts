import { range } from '../../../src/core/numbers';
import { changeOf, type Change } from '../../../src/record/change';
import { createId, ROUND_ID_LENGTH } from '../../../src/record/ids';
import type { Answer, Round } from '../../../src/record/round';

/** A right answer. All of a lesson's are, so that every push is also a hit to count. */
function answerAt(at: number): Answer {
  const [left, right] = [2 + (at % 11), 2 + (at % 7)];
  const times = { at, order: at, thinkMs: 1200 + (at % 1500), typingMs: 300 + (at % 400) };
  return { operation: 'mul', left, right, given: left * right, correct: true, how: 'typed', ...times };
}

export function roundWith(studentId: string, count: number, startedAt: number, lesson?: string): Round {
  return {
    id: createId(ROUND_ID_LENGTH, Math.random),
    studentId,
    ...{ activity: lesson ? 'lesson' : 'typing', mode: '', lesson, device: studentId },
    ...{ revision: count, startedAt, utcOffset: 0, activeMs: 0, score: count, reached: 0 },
    stars: {},
    outcome: null,
    answers: range(1, count).map((place) => answerAt(startedAt + 3001 * place)),
  };
}

export function withAnswer(round: Round): Round {
  const { revision, score, answers, startedAt } = round;
  const at = (answers[answers.length - 1]?.at ?? startedAt) + 3001;
  return { ...round, revision: revision + 1, score: score + 1, answers: [...answers, answerAt(at)] };
}

export const asChange = (round: Round): Change => changeOf('round', round.studentId, round.id, round);
