import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Coached, Size } from '../../stage/match';
import { GuardianBar } from '../../stage/shell/GuardianBar';
import { TapTarget } from '../../stage/shell/TapTarget';
import { formatNumber } from '../../text/format';
import { defenderText, invadersText, runText } from '../../text/messages';
import { TouringPointer } from '../../ui/Hand';
import { pointAt } from '../defender/view/layout';
import type { Board } from './board';
import { hasLowPicture } from './pictures';
import { shieldBonusOf } from './rules/readings';
import type { Turn } from './rules/state';
import { Teaching, type TeachingProps } from './Teaching';
import { carriersTopOf, laneWidth, laneX, layOut, roomOf, type Layout } from './view/layout';
import { layOutRing } from './view/ring';
import { farewellOf, newsOf, promptFor } from './words';

type Props = Board & { layout: Layout };

/** The buttons stay through the moment between two questions, so that a screen reader keeps its place. */
function Answers({ run, shown, layout, perform }: Props): VNode | null {
  const last = useRef<Turn | null>(null);
  const turn = (last.current = shown.turn.value ?? last.current);
  const choices = (shown.turn.value ? shown.choices.value : turn?.choices) ?? [];
  if (choices.length === 0 || shown.isEntering.value || shown.ending.value) return null;
  const top = carriersTopOf(layout);
  const height = layout.signY + layout.signHeight * 1.2 - top;
  const xOf = (lane: number): number => laneX(layout, choices.length, lane);
  const needsHand = run.terms.isGentle && run.score === 0;
  return (
    <div role="group" aria-label={invadersText().answers}>
      {choices.map(
        (number, lane) =>
          number !== null && (
            <TapTarget
              key={lane}
              testId={
                turn?.deal.kind === 'count' ? 'quantity-choice' : shown.turn.value ? 'answer' : undefined
              }
              value={number}
              place={{ x: xOf(lane), y: top + height / 2, width: laneWidth(layout, choices.length), height }}
              onTap={() => perform({ type: 'choose', number })}
            >
              {number}
            </TapTarget>
          ),
      )}
      <span data-testid="aim" data-value={choices[shown.aim.value] ?? ''} />
      {needsHand && (
        <TouringPointer
          stops={choices.map((_, lane) => ({ x: xOf(lane), y: layout.signY + layout.signHeight / 3 }))}
        />
      )}
    </div>
  );
}

function Sides({ shown, layout, perform }: Props): VNode | null {
  const sides = shown.place.value?.sides;
  if (!sides || shown.turn.value?.deal.kind === 'meeting') return null;
  const ring = layOutRing(layout, sides.length);
  const size = Math.max(24, 1.9 * ring.numberReach * Math.sin(Math.PI / sides.length));
  return (
    <div role="group" aria-label={defenderText().sides}>
      {sides.map((number, index) => (
        <TapTarget
          key={number}
          testId="side"
          value={number}
          place={{
            ...pointAt(ring, index + shown.rotation.value, ring.numberReach + size * 0.3),
            width: size,
            height: size,
          }}
          onTap={() => perform({ type: 'choose', number })}
        >
          {number}
        </TapTarget>
      ))}
      <span data-testid="facing" data-value={shown.facing.value} />
    </div>
  );
}

function Strength({ run, shown, guardian }: Props): VNode | null {
  if (shown.place.value?.stage !== 'guardian') return null;
  const title = run.hasGate ? newsOf(run, guardian) : undefined;
  return (
    <GuardianBar name={guardian} title={title} left={Math.ceil(100 * shown.strength.value)} full={100} />
  );
}

function Banner({ run, shown, guardian, layout }: Props): VNode | null {
  const [ending, way] = [shown.ending.value, shown.place.value?.way];
  const news = ending ? farewellOf(ending, guardian) : shown.isEntering.value && newsOf(run, guardian);
  if (!news || !way) return null;
  const bonus = run.shields > 0 && runText().shieldBonus({ points: formatNumber(shieldBonusOf(run)) });
  // A guardian or Defender's shape fills the field, unless a row of choices has room kept for it. The banner then lies over the ship.
  const { stage, sides } = shown.place.value ?? {};
  const isFull = way !== 'chosen' && (stage === 'guardian' || sides);
  return (
    <p
      key={news}
      class={`field-message guardian-caption grand run-banner ${isFull ? 'low' : ''}`}
      style={isFull ? undefined : { top: `${layout.signY}px` }}
      aria-hidden="true"
    >
      {news}
      <small>{ending ? bonus : promptFor(way)}</small>
    </p>
  );
}

/** Keeps the focus in the run for whoever works it by its buttons, which come and go. */
function Keeper({ shown, twin }: Props & { twin: { current: HTMLElement | null } }): null {
  const hadFocus = useRef(false);
  const digits = shown.digits.value;
  useLayoutEffect(() => {
    const play = twin.current?.closest('.play');
    const note = ({ target }: Event): void => void (hadFocus.current = target instanceof HTMLButtonElement);
    play?.addEventListener('focusin', note);
    return () => play?.removeEventListener('focusin', note);
  }, []);
  useLayoutEffect(() => {
    // The Enter that follows typed digits must send them, and not press an answer.
    if (digits && twin.current?.contains(document.activeElement)) twin.current.closest('main')?.focus();
  }, [digits]);
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      if (hadFocus.current && document.activeElement === document.body)
        twin.current
          ?.closest('.play')
          ?.querySelector<HTMLElement>('.field-area button, .keypad button')
          ?.focus({ preventScroll: true });
    });
    return () => clearTimeout(timer);
  }, [shown.turn.value, shown.misses.value]);
  return null;
}

function Room({ layout, ...props }: TeachingProps & { layout: Layout }): VNode {
  const { turn, misses } = props.shown;
  const hasChoices = Boolean(turn.value?.choices.length);
  const isWholeField = !hasChoices && misses.value > 0;
  const deal = turn.value?.deal;
  // Only a tall picture needs the room of the aliens over the signs.
  const isLow = deal?.kind === 'count' || (deal?.kind === 'question' && hasLowPicture(deal.problem));
  const room = hasChoices && isLow ? carriersTopOf(layout) : roomOf(layout, hasChoices);
  return (
    <div
      class={`run-room ${isWholeField ? 'whole-field' : ''}`}
      style={{ height: `${isWholeField ? layout.height : room}px` }}
    >
      <Teaching {...props} />
    </div>
  );
}

export function Twin({ width, height, coach, ...board }: TeachingProps & Size & Coached): VNode {
  const twin = useRef<HTMLDivElement>(null);
  const props = { ...board, layout: layOut({ width, height }) };
  return (
    <div ref={twin}>
      <Strength {...props} />
      <Answers {...props} />
      <Sides {...props} />
      <Room {...props} />
      <Banner {...props} />
      <div class="run-coach">{coach}</div>
      <Keeper {...props} twin={twin} />
    </div>
  );
}
