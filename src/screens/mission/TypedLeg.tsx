import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cyclic } from '../../core/lists';
import { missionShare } from '../../learning/mission';
import { useBackGuard } from '../../platform/back-guard';
import type { Attempt } from '../../record/round';
import type { Student } from '../../record/student';
import { playEffect } from '../../sound/effects';
import { useGamepads } from '../../stage/input/use-gamepads';
import { tipFor } from '../../text/help';
import { missionText } from '../../text/mission';
import { spokenEquation } from '../../text/spoken';
import { typingText } from '../../text/typing';
import { Help } from '../../ui/help/Help';
import { EnterNote } from '../typing/EnterNote';
import { TypingScreen, type Turn } from '../typing/TypingScreen';
import { useTypedRound } from '../typing/use-typed-round';
import { Aid } from './Aid';
import type { Flight } from './flight';
import { Halt } from './Halt';
import { Interlude } from './Interlude';

const PRAISE_SECONDS = 0.7;

interface Props {
  student: Student;
  flight: Flight;
  stretch: number;
  startsPaused: boolean;
  onDone: () => void;
}

interface State {
  readonly turn: Turn;
  /** The miss that help is shown for. */
  readonly miss?: Attempt;
}

/** Untimed. A first miss gets a hint and another try, and a second, or a pass, gets the whole fact. */
export function TypedLeg({ student, flight, stretch, startsPaused, onDone }: Props): VNode {
  const text = typingText();
  const round = useTypedRound(
    { studentId: student.id, activity: 'typing', mode: flight.modeOf(stretch) },
    (recorder) => flight.listenTo(recorder),
  );
  const ask = (): State => ({ turn: { kind: 'question', sum: flight.pose() } });
  const [{ turn, miss }, setState] = useState(ask);
  const [halt, setHalt] = useState<'paused' | 'leaving' | null>(startsPaused ? 'paused' : null);
  const { mission } = flight.state.value;
  const isInterrupted = flight.isInterrupted.value;
  const isOpen = turn.kind === 'question';
  useBackGuard(() => setHalt('leaving'));
  useGamepads(null);

  function onAnswer(attempt: Attempt): void {
    const { correct } = attempt;
    const isPass = attempt.given === null;
    round.save(miss ? { ...attempt, retry: true } : attempt, correct && !miss);
    playEffect(correct ? 'right' : isPass ? 'tick' : 'buzz');
    const sum = attempt;
    if (correct) {
      const said = cyclic(text.praise, mission.past.length);
      setState({ turn: { kind: 'between', sum, said, wasRight: true, seconds: PRAISE_SECONDS } });
    } else if (miss || isPass) {
      setState({
        miss: attempt,
        turn: { kind: 'between', sum, said: `${spokenEquation(sum)}. ${text.goOn}` },
      });
    } else {
      setState({ miss: attempt, turn: { kind: 'question', sum, said: `${text.tryAgain} ${tipFor(sum)}` } });
    }
  }

  function onNext(): void {
    if (mission.step?.stretch === stretch) return setState(ask());
    round.finish();
    onDone();
  }

  function note(): VNode {
    if (miss)
      return isOpen ? <p class="typing-note missed">{text.tryAgain}</p> : <EnterNote>{text.goOn}</EnterNote>;
    return isOpen ? <EnterNote>{text.prompt}</EnterNote> : <p class="typing-note praise">{turn.said}</p>;
  }
  return (
    <>
      <TypingScreen
        student={student}
        title={missionText().typingTitle}
        share={missionShare(mission)}
        turn={turn}
        mayPass
        isHeld={halt !== null || isInterrupted}
        onLeave={() => setHalt('leaving')}
        onAnswer={onAnswer}
        onNext={onNext}
      >
        {note()}
        {miss ? <Help sum={miss} given={miss.given} reveal={!isOpen} /> : <Aid flight={flight} />}
      </TypingScreen>
      {halt ? (
        <Halt isLeaving={halt === 'leaving'} onResume={() => setHalt(null)} />
      ) : (
        <Interlude flight={flight} />
      )}
    </>
  );
}
