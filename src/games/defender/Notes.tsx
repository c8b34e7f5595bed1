import type { VNode } from 'preact';
import { useTapGuard } from '../../stage/input/use-tap-guard';
import type { Coached } from '../../stage/match';
import type { Mirror } from '../../stage/mirror';
import { Help } from '../../stage/screens/later';
import { defenderText } from '../../text/defender';
import { gameText } from '../../text/game';
import { Icon } from '../../ui/Icon';
import { catchEquation, type Reading } from './readings';
import { STREAK_TO_CELEBRATE } from './rules/levels';
import { sidesOf, type Game } from './rules/state';

interface Props {
  game: Game;
  shown: Mirror<Reading>;
  onSkip: () => void;
}

/** After a wrong catch: the sides that would have worked, and why. A tap anywhere moves on. */
function Reveal({ game, touched, onSkip }: Props & { touched: number }): VNode | null {
  const tapGuard = useTapGuard();
  if (!game.fact) return null;
  const number = game.fact.answer;
  const working = sidesOf(game).filter((side) => number % side === 0);
  return (
    <div class="reveal" style={tapGuard} onClick={onSkip}>
      <div class="panel reveal-card" data-testid="reveal">
        <p class="soft">{defenderText().notMultiple({ number, side: touched })}</p>
        <p class={`reveal-equations ${working.length > 2 ? 'many' : ''}`}>
          {working.map((side) => (
            <b>{catchEquation(number, side)} </b>
          ))}
        </p>
        <Help sum={game.fact} given={null} reveal />
        <button class="button primary round" aria-label={gameText().gotIt}>
          <Icon name="tick" />
        </button>
      </div>
    </div>
  );
}

/** Numbers cross the field from every direction, so what there is to read stands outside it. */
export function Notes({ coach, ...props }: Props & Coached): VNode {
  const { caught, isCelebrating, streak, missedOn } = props.shown;
  const celebrated = streak.value - (streak.value % STREAK_TO_CELEBRATE);
  return (
    <div class="notes">
      {coach}
      {caught.value && !coach && (
        <p class="solved" aria-hidden="true">
          {caught.value}
        </p>
      )}
      {isCelebrating.value && (
        <p class="solved celebration" data-testid="celebration" data-value={celebrated}>
          {defenderText().inARow({ count: celebrated })}
        </p>
      )}
      {missedOn.value !== null && <Reveal {...props} touched={missedOn.value} />}
    </div>
  );
}
