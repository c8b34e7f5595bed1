import type { ComponentChildren, VNode } from 'preact';
import { eggLayers, mateLayers } from '../../art/voyage/forms';
import { shipLayers } from '../../art/voyage/parts';
import { SECTOR_COLOURS, worldLayers } from '../../art/voyage/worlds';
import type { Student } from '../../record/student';
import { familyName } from '../../text/families';
import { voyageText } from '../../text/messages';
import type { World } from '../../voyage/chart';
import { eggsOf } from '../../voyage/eggs';
import { loadoutOf } from '../../voyage/loadout';
import type { Part } from '../../voyage/prizes';
import { Figure } from './Figure';
import { Guardian } from './Guardian';
import { planetName } from './names';
import type { Voyage } from './use-voyage';
import './flight-scene.css';

interface Props {
  voyage: Voyage;
  world: World;
  /** Lies over the picture. */
  children?: ComponentChildren;
}

function Ship({ student, parts }: { student: Student; parts: readonly Part[] }): VNode {
  return (
    <span class="scene-ship">
      <Figure layers={shipLayers(student, parts)} />
    </span>
  );
}

/** The scene until the voyage has been read: the ship is already there, and the rest joins it. */
export function BareScene({ student }: { student: Student }): VNode {
  return (
    <span class="flight-scene">
      <Ship student={student} parts={[]} />
    </span>
  );
}

/** A student's ship, wing mate and egg, on their way to a planet. */
export function FlightScene({ voyage, world, children }: Props): VNode {
  const { planet } = world;
  const { mate, parts } = loadoutOf(voyage, planet.id);
  const [egg] = eggsOf(voyage.summary, voyage.log).warming;
  return (
    <span class="flight-scene" style={{ '--sky-colours': SECTOR_COLOURS[planet.sector].sky.join() }}>
      {children}
      {egg && <Figure class="scene-egg wobbling" layers={eggLayers(egg)} />}
      <Figure class="scene-mate lively" layers={mateLayers(mate)} />
      <Ship student={voyage.student} parts={parts} />
      <span class="scene-trail" />
      <span
        class="scene-planet"
        role="img"
        aria-label={`${voyageText().flyTo({ planet: planetName(planet) })}: ${familyName(planet.family)}`}
        data-testid="next-planet"
        data-value={planet.id}
      >
        <Figure key={planet.id} class="lively" layers={worldLayers(world)} />
        {world.canFight && <Guardian name={planet.guardian} />}
      </span>
    </span>
  );
}
