import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { explain } from '../../arithmetic/explanation';
import type { Sum } from '../../arithmetic/problem';
import { cyclic } from '../../core/lists';
import { factPool } from '../../learning/pools';
import { MISSION_MODE } from '../../learning/summary';
import { createTutor } from '../../learning/tutor';
import { go } from '../../platform/route';
import type { Attempt, Round } from '../../record/round';
import type { Student } from '../../record/student';
import { playEffect } from '../../sound/effects';
import { today } from '../../system/clock';
import { summaryOf } from '../../storage/progress';
import { secureRandom } from '../../system/secure-random';
import { strategyLine } from '../../text/help';
import { spokenEquation } from '../../text/spoken';
import { typingText } from '../../text/typing';
import { Help } from '../../ui/help/Help';
import { EnterNote } from './EnterNote';
import { TypingScreen, type Turn } from './TypingScreen';
import { useTypedRound } from './use-typed-round';

const PRAISE_SECONDS = 0.7;

interface Props {
  student: Student;
  facts: readonly Sum[];
  count: number;
  onDone: (round: Round) => void;
}

interface State {
  readonly index: number;
  readonly turn: Turn;
  /** The miss that help is shown for. */
  readonly miss?: Attempt;
}

/** Untimed. A first miss gets a hint and another try, and a second, or a pass, gets the whole fact. */
export function TypingStretch({ student, facts, count, onDone }: Props): VNode {
  const text = typingText();
  const round = useTypedRound({ studentId: student.id, activity: 'typing', mode: MISSION_MODE });
  const [tutor] = useState(() =>
    createTutor(
      [{ pool: factPool(facts), mastery: () => summaryOf(student.id).peek().mastery }],
      { today: today(), missCostsLife: false, paced: true },
      secureRandom,
    ),
  );
  const ask = (index: number): State => ({ index, turn: { kind: 'question', sum: tutor.next(0) } });
  const [{ index, turn, miss }, setState] = useState(() => ask(0));

  function onAnswer(attempt: Attempt): void {
    const { correct } = attempt;
    const isPass = attempt.given === null;
    round.save(miss ? { ...attempt, retry: true } : attempt, correct && !miss);
    if (!miss) tutor.observe(0, correct);
    playEffect(correct ? 'right' : isPass ? 'tick' : 'buzz');
    const sum = attempt;
    if (correct) {
      const said = cyclic(text.praise, index);
      setState({ index, turn: { kind: 'between', sum, said, wasRight: true, seconds: PRAISE_SECONDS } });
    } else if (miss || isPass) {
      setState({
        index,
        miss: attempt,
        turn: { kind: 'between', sum, said: `${spokenEquation(sum)}. ${text.goOn}` },
      });
    } else {
      const { strategy, sum: plain } = explain(sum);
      const said = `${text.tryAgain} ${strategyLine(strategy, plain)}`;
      setState({ index, miss: attempt, turn: { kind: 'question', sum, said } });
    }
  }

  const onNext = (): void => (index + 1 < count ? setState(ask(index + 1)) : onDone(round.finish()));
  const isOpen = turn.kind === 'question';

  function note(): VNode {
    if (miss)
      return isOpen ? <p class="typing-note missed">{text.tryAgain}</p> : <EnterNote>{text.goOn}</EnterNote>;
    return isOpen ? <EnterNote>{text.prompt}</EnterNote> : <p class="typing-note praise">{turn.said}</p>;
  }
  return (
    <TypingScreen
      student={student}
      title={text.stretchTitle}
      position={text.position({ number: index + 1, count })}
      share={(index + Number(!isOpen)) / count}
      turn={turn}
      mayPass
      onLeave={() => go('/home')}
      onAnswer={onAnswer}
      onNext={onNext}
    >
      {note()}
      {miss && <Help sum={miss} given={miss.given} reveal={!isOpen} />}
    </TypingScreen>
  );
}
