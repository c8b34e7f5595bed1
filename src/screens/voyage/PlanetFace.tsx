import type { ComponentChildren, VNode } from 'preact';
import { SYMBOLS } from '../../arithmetic/modes';
import { expressionText } from '../../arithmetic/problem';
import { worldLayers } from '../../art/voyage/worlds';
import { itemAt } from '../../core/lists';
import type { Family } from '../../learning/families';
import { familyName } from '../../text/families';
import { voyageText } from '../../text/messages';
import { Maths } from '../../ui/Maths';
import type { World } from '../../voyage/chart';
import { Figure } from './Figure';
import { Guardian } from './Guardian';
import { planetName } from './names';
import './planet.css';

/** A table's sign, or else one of the family's sums. */
export function signOf({ operation, table, members }: Family): string {
  if (table !== undefined) return `${SYMBOLS[operation]} ${table}`;
  return expressionText(itemAt(members, Math.floor(0.4 * members.length)));
}

interface Props {
  world: World;
  isLively: boolean;
  /** Lies over the picture. */
  children?: ComponentChildren;
}

/** A planet as the face of a control: its picture, a sign for a child who cannot read, and its names. */
export function PlanetFace({ world, isLively, children }: Props): VNode {
  const { planet, stage, share, canFight } = world;
  return (
    <>
      <span class="planet-picture">
        <Figure class={`planet-globe ${isLively ? 'lively' : ''}`} layers={worldLayers(world)} />
        {canFight && <Guardian name={planet.guardian} />}
        {children}
      </span>
      <span class="planet-sign" aria-hidden="true" style={{ '--share': `${100 * share}%` }}>
        <Maths>{signOf(planet.family)}</Maths>
      </span>
      <b>{planetName(planet)}</b> <small class="planet-family">{familyName(planet.family)}</small>{' '}
      <span class="visually-hidden">{voyageText().stages[stage]}</span>
    </>
  );
}
