import type { VNode } from 'preact';
import { shotLayers } from '../../art/voyage/shots';
import type { Part } from '../../voyage/prizes';
import { shotOf } from '../../voyage/run';
import { Figure } from './Figure';
import './shot-picture.css';

/** The shot that a ship with these parts fires. */
export function ShotPicture({ parts, paint }: { parts: readonly Part[]; paint: number }): VNode {
  return (
    <span class="shot-picture">
      <Figure layers={shotLayers(shotOf(parts), paint)} />
    </span>
  );
}
