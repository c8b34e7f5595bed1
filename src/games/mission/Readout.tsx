import type { VNode } from 'preact';
import { expressionText, questionText } from '../../arithmetic/problem';
import { hasVoice } from '../../platform/speech';
import { keepFocus } from '../../stage/input/pointer';
import { defenderText, invadersText, missionText, runText, typingText } from '../../text/messages';
import { written } from '../../text/signs';
import { spokenQuestion } from '../../text/spoken';
import { Equation } from '../../ui/help/Equation';
import { Icon } from '../../ui/Icon';
import { catchEquation } from '../defender/readings';
import type { Board } from './board';
import { hasLowPicture, type Pictures } from './pictures';
import { isWhole } from './rules/run';
import type { Turn, Way } from './rules/state';
import { promptFor } from './words';

type NoteProps = Board & Pick<Pictures, 'Aid'>;

interface ReadoutProps extends NoteProps {
  /** The student has questions read aloud. */
  isSpoken: boolean;
  onRepeat: () => void;
}

function Slot({ shown }: Board): VNode {
  const digits = shown.digits.value;
  return (
    <span
      class="run-slot"
      role="img"
      aria-label={`${typingText().yourAnswer} ${digits}`}
      data-testid="entry"
      data-value={digits}
    >
      {digits}
    </span>
  );
}

/** A line with a gap where it has a question mark. */
function Gapped({ line, spoken, ...board }: Board & { line: string; spoken: string }): VNode {
  const [before, after] = written(line).split('?');
  return (
    <>
      <span role="img" aria-label={spoken}>
        {before}
      </span>
      <Slot {...board} />
      <span aria-hidden="true">{after}</span>
    </>
  );
}

function Question(board: Board): VNode {
  const { turn, touches, solved } = board.shown;
  const deal = turn.value?.deal;
  if (!turn.value || !deal) {
    const isCatching = board.shown.place.value?.sides !== undefined;
    return (
      <p class="run-problem answered" data-testid={isCatching ? 'incoming' : 'problem'} data-value="">
        {solved.value}
      </p>
    );
  }
  if (deal.kind === 'meeting')
    return (
      <p class="run-problem met" data-testid="meeting" data-value={expressionText(deal.problem)}>
        <Equation sum={deal.problem} hidden={touches.value === 0 || !isWhole(turn.value)} />
      </p>
    );
  if (deal.kind === 'count')
    return (
      <p class="run-problem long">
        {missionText().howMany} <Slot {...board} />
      </p>
    );
  const { problem, sides } = deal;
  const number = problem.answer;
  if (sides)
    return (
      <p class="run-problem" data-testid="incoming" data-value={number} translate={false}>
        <Gapped {...board} line={`${number} = ? × …`} spoken={defenderText().sayIncoming({ number })} />
      </p>
    );
  const text = questionText(problem);
  return (
    <p
      class={`run-problem ${text.length > 8 ? 'long' : ''}`}
      data-testid="problem"
      data-value={text}
      translate={false}
    >
      <Gapped {...board} line={problem.missing ? text : `${text} = ?`} spoken={spokenQuestion(problem)} />
    </p>
  );
}

/** Nothing else tells a child at a keyboard that an answer can be typed, and that Enter fires it. */
function Prompt({ way, isGentle }: { way: Way; isGentle: boolean }): VNode {
  if (way === 'caught' || isGentle) return <p class="run-note prompt">{promptFor(way)}</p>;
  return (
    <p class="run-note prompt">
      <span class="keyboard-only">{invadersText().goalRecall}</span>
      <span class="run-by-touch">{promptFor(way)}</span>
    </p>
  );
}

function missNote({ deal, isRevealed }: Turn): VNode {
  if (deal.kind !== 'question') return <>{missionText().countThem}</>;
  const number = deal.problem.answer;
  const working = deal.sides?.filter((side) => number % side === 0);
  if (!working) return <>{isRevealed ? promptFor(deal.way) : typingText().tryAgain}</>;
  return (
    <span class="run-catches" data-testid="reveal" translate={false}>
      {working.map((side) => (
        <b dir="ltr">{catchEquation(number, side)} </b>
      ))}
    </span>
  );
}

function Note({ run, shown, Aid }: NoteProps): VNode | null {
  const [turn, solved] = [shown.turn.value, shown.solved.value];
  const deal = turn?.deal;
  if (deal?.kind === 'question' && deal.picture > 0 && hasLowPicture(deal.problem)) return <Aid {...deal} />;
  if (turn && shown.misses.value > 0) return <p class="run-note missed">{missNote(turn)}</p>;
  if (deal?.kind === 'meeting') return <p class="run-note">{missionText().meeting.title}</p>;
  if (deal?.kind !== 'question') return null;
  if (shown.hits.value === 0 || !solved) return <Prompt way={deal.way} isGentle={run.terms.isGentle} />;
  // The last equation would read as a picture's caption.
  if (deal.picture > 0) return null;
  return (
    <p class="run-note right" aria-hidden="true" translate={false}>
      <Icon name="tick" /> {solved}
    </p>
  );
}

/** The ship's display, between the field and the keypad. Nothing in the field can cover it. */
export function Readout({ isSpoken, onRepeat, ...props }: ReadoutProps): VNode {
  const way = props.shown.place.value?.way ?? 'chosen';
  return (
    <div class={`readout way-${way} ${props.run.terms.isGentle ? 'gentle' : ''}`}>
      <div class="readout-note">
        <Note {...props} />
      </div>
      <Question {...props} />
      {isSpoken && hasVoice() && (
        <button
          class="button round run-repeat"
          data-testid="say-again"
          aria-label={runText().sayAgain}
          onMouseDown={keepFocus}
          onClick={onRepeat}
        >
          <Icon name="sound" />
        </button>
      )}
    </div>
  );
}
