import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Piece } from '../../sound/score';
import { isReadTo } from '../../stage/announcer';
import type { Match, View } from '../../stage/match';
import { createMirror } from '../../stage/mirror';
import type { Seat } from '../../stage/seat';
import { read, type Board } from './board';
import { createCommentary } from './commentary';
import { Progress, Scores } from './Hud';
import type { Pictures } from './pictures';
import { Readout } from './Readout';
import { act, isOver, step } from './rules/run';
import type { Action, Dealer, Game, Run, RunEvent } from './rules/state';
import { musicOf, playRunEvent } from './sounds';
import { Twin } from './Twin';
import { createView, type Looks } from './view/view';
import { solvedEquation } from './words';
import './run.css';

export interface Parts extends Looks, Pictures {
  readonly run: Run;
  readonly dealer: Dealer;
  readonly seat: Seat;
  /** How much of the mission is done, from 0 to 1. */
  readonly share: ReadonlySignal<number>;
  /** The score to beat. */
  readonly best: number | undefined;
  /** Called once the rules have done with an answer, a meeting or the ending. */
  readonly save: () => void;
}

export interface RunMatch extends Match {
  readonly music: Piece;
  readonly isTurning: ReadonlySignal<boolean>;
  /** Says the open question again, for whoever cannot read it. */
  repeatQuestion(): void;
}

const WORTH_SAVING: readonly RunEvent['type'][] = ['hit', 'missed', 'dealt', 'ended'];

/** Connects the rules to everything that listens to them. */
export function createMatch({
  run,
  dealer,
  seat,
  share,
  best,
  save,
  Aid,
  Picture,
  ...looks
}: Parts): RunMatch {
  const { guardian } = looks;
  const comment = createCommentary(run, seat.student, guardian);
  const outcome = signal<'done' | null>(isOver(run) ? 'done' : null);
  let view: View<RunEvent> | undefined;
  let solved = '';
  let isUnsaved = false;

  const game: Game = {
    run,
    dealer,
    emit(event) {
      if (event.type === 'hit') solved = solvedEquation(event.turn.deal, event.given);
      isUnsaved ||= WORTH_SAVING.includes(event.type);
      view?.react(event);
      playRunEvent(run, event);
      comment(event);
    },
  };
  const { signals: shown, update } = createMirror(() => read(run, solved));

  function publish(): void {
    batch(update);
    // The landing is saved too, or a reload on the debrief would go back into the run.
    const isLanding = isOver(run) && outcome.peek() === null;
    if (isUnsaved || isLanding) save();
    if (isLanding) outcome.value = 'done';
    isUnsaved = false;
  }

  function perform(action: Action): void {
    act(game, action);
    publish();
  }

  function repeatQuestion(): void {
    if (run.turn) comment({ type: 'dealt', turn: run.turn });
  }

  const board: Board = { run, shown, guardian, perform };
  const isTyping = computed(() => shown.place.value?.way === 'typed');

  return {
    seats: [seat],
    mode: 'mission',
    level: signal(looks.sky),
    outcome,
    music: musicOf(run, looks.loadout.destination, guardian),
    coach: signal(null),
    isTyping,
    isLastBlow: signal(false),
    isTurning: computed(() => shown.place.value?.sides !== undefined),

    step: () => step(game),
    publish,
    press: (_player, button) =>
      perform(button === 'fire' ? { type: 'fire' } : { type: 'move', direction: button === 'left' ? -1 : 1 }),
    type: (key) => perform({ type: 'key', key }),
    isOnlyTyping: () => isTyping.peek() && run.turn?.deal.kind !== 'meeting',
    repeatQuestion,
    leave: save,
    createView(surface) {
      view = createView(surface, run, looks);
      return (seconds) => view?.draw(seconds);
    },
    Scores: () => <Scores {...board} best={best} />,
    Progress: () => <Progress {...board} share={share} />,
    Headline: () => (
      <Readout {...board} Aid={Aid} isSpoken={isReadTo(seat.student)} onRepeat={repeatQuestion} />
    ),
    Twin: (field) => <Twin {...board} {...field} Picture={Picture} Aid={Aid} />,
  };
}
