import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cyclic } from '../../core/lists';
import {
  MOST_PLACEMENT_QUESTIONS,
  nextPlacementProblem,
  PLACEMENT_SECONDS,
  type PlacementAnswer,
} from '../../learning/placement';
import { problemOfFact } from '../../learning/pools';
import { go } from '../../platform/route';
import type { Attempt } from '../../record/round';
import type { Student } from '../../record/student';
import { playEffect } from '../../sound/effects';
import { secureRandom } from '../../system/secure-random';
import { typingText } from '../../text/typing';
import { EnterNote } from '../typing/EnterNote';
import { secondsAllowed } from '../typing/time-allowed';
import { TypingScreen, type Turn } from '../typing/TypingScreen';
import { useTypedRound } from '../typing/use-typed-round';

const SECONDS_AFTER = { right: 0.7, missed: 2 };

export function PlacementQuestions({
  student,
  onEnd,
}: {
  student: Student;
  onEnd: () => void;
}): VNode | null {
  const text = typingText();
  const round = useTypedRound({ studentId: student.id, activity: 'placement', mode: 'typed' });
  const [history, setHistory] = useState<readonly PlacementAnswer[]>([]);

  function nextQuestion(): Turn | null {
    const sum = nextPlacementProblem(history, student.operations, secureRandom);
    return sum && { kind: 'question', sum, seconds: secondsAllowed(PLACEMENT_SECONDS, student) };
  }
  const [turn, setTurn] = useState(nextQuestion);

  function onAnswer(attempt: Attempt): void {
    const { correct, thinkMs } = attempt;
    round.save(attempt, correct);
    playEffect(correct ? 'right' : 'tick');
    setHistory([...history, { problem: problemOfFact(attempt), correct, thinkMs }]);
    setTurn({
      kind: 'between',
      sum: attempt,
      wasRight: correct,
      said: correct ? cyclic(text.praise, history.length) : text.later,
      seconds: correct ? SECONDS_AFTER.right : SECONDS_AFTER.missed,
    });
  }

  function onNext(): void {
    const next = nextQuestion();
    if (next) return setTurn(next);
    round.finish();
    onEnd();
  }

  return (
    turn && (
      <TypingScreen
        student={student}
        title={text.placementTitle}
        share={history.length / MOST_PLACEMENT_QUESTIONS}
        turn={turn}
        mayPass
        onLeave={() => go('/home')}
        onAnswer={onAnswer}
        onNext={onNext}
      >
        {turn.kind === 'question' ? (
          <EnterNote>{text.prompt}</EnterNote>
        ) : (
          <p class={`typing-note ${turn.wasRight ? 'praise' : ''}`}>{turn.said}</p>
        )}
      </TypingScreen>
    )
  );
}
