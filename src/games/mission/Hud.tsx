import { useComputed, type ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { range } from '../../core/numbers';
import { Stat } from '../../stage/shell/Stat';
import { formatNumber } from '../../text/format';
import { missionText, resultText, runText, termsText, wavesText } from '../../text/messages';
import { Icon } from '../../ui/Icon';
import type { Board } from './board';
import { BLAST_EVERY, SHIELDS } from './rules/tuning';
import './best.css';

function Combo({ shown }: Board): VNode {
  const [combo, times] = [shown.combo.value, shown.multiplier.value];
  return (
    <p class={`stat combo times-${times}`} data-testid="combo" data-value={combo}>
      <small>
        {runText().combo} {combo}
      </small>{' '}
      <b>
        {wavesText().multiplier({ times })}
        <span class="combo-charge" aria-hidden="true">
          {range(1, BLAST_EVERY).map((place) => (
            <i class={place <= combo % BLAST_EVERY ? 'lit' : undefined} />
          ))}
        </span>
      </b>
    </p>
  );
}

function Shields({ shown }: Board): VNode {
  const count = shown.shields.value;
  return (
    <svg
      class="run-shields"
      viewBox={`0 0 ${22 * SHIELDS} 26`}
      role="img"
      aria-label={runText().shields({ count, most: SHIELDS })}
      data-testid="shields"
      data-value={count}
    >
      {range(0, SHIELDS - 1).map((place) => (
        <path
          class={place < count ? 'lit' : undefined}
          d={`M${11 + 22 * place} 2l9 3v8q0 7-9 11q-9-4-9-11V5z`}
        />
      ))}
    </svg>
  );
}

/** `best` is the score to beat. */
export function Scores({ best, ...board }: Board & { best: number | undefined }): VNode {
  const isBeaten = useComputed(() => best !== undefined && board.shown.score.value > best).value;
  return (
    <>
      <Stat
        label={isBeaten ? resultText().newBest : termsText().score}
        testId="score"
        value={board.shown.score}
      />
      <Combo {...board} />
      <Shields {...board} />
      {best !== undefined && (
        <p class={`run-best ${isBeaten ? 'beaten' : ''}`} data-testid="best" data-value={best}>
          <Icon name={isBeaten ? 'tick' : 'medal'} />
          <span aria-hidden="true">{best}</span>
          <span class="visually-hidden">{missionText().best({ score: formatNumber(best) })}</span>
        </p>
      )}
    </>
  );
}

/** `share` is how much of the mission is done. */
export function Progress({ shown, share }: Board & { share: ReadonlySignal<number> }): VNode {
  const stage = shown.place.value?.stage ?? 'approach';
  return (
    <div class="run-route" data-testid="stage" data-value={stage}>
      <b>{runText().stages[stage]}</b>
      <div role="progressbar" aria-label={runText().progress} aria-valuenow={Math.round(100 * share.value)}>
        <i style={{ width: `${100 * share.value}%` }} />
      </div>
      {stage === 'approach' && <span data-testid="wave-kind" data-value={shown.wave.value} />}
    </div>
  );
}
