import type { VNode } from 'preact';
import { percent } from '../../core/numbers';

/** Decoration: the figures stand beside it in text. */
export function Meter({ part, whole }: { part: number; whole: number }): VNode {
  return (
    <span class="meter goal-meter" aria-hidden="true">
      <span style={{ width: `${percent(part, whole)}%` }} />
    </span>
  );
}
