import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { expressionText } from '../../arithmetic/problem';
import { worldLayers } from '../../art/voyage/worlds';
import { readAloud } from '../../stage/announcer';
import { current } from '../../storage/current';
import { familyName } from '../../text/families';
import { voyageText } from '../../text/messages';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { Maths } from '../../ui/Maths';
import { useArrowKeys } from '../../ui/use-arrow-keys';
import type { World } from '../../voyage/chart';
import { FightLink } from './FightLink';
import { Figure } from './Figure';
import { GrowthMeter } from './GrowthMeter';
import { Guardian } from './Guardian';
import { planetName } from './names';
import './planet-dialog.css';

const MOST_FACTS_SHOWN = 6;

interface Props {
  world: World;
  isOffered: boolean;
  onClose: () => void;
}

function noteOn({ planet, stage, standing, hasRing }: World): string {
  const text = voyageText();
  if (stage !== 'won') return planet.family.isTrivial ? text.noFightNote : text.stageNotes[stage];
  const note = standing === 'secure' ? text.stageNotes.won : text.slippedNote;
  return hasRing ? `${note} ${text.ringNote}` : note;
}

export function PlanetDialog({ world, isOffered, onClose }: Props): VNode {
  const text = voyageText();
  const { planet, stage, standing, share, needed, canFight } = world;
  const title = `${planetName(planet)}: ${familyName(planet.family)}`;
  useArrowKeys('.planet-dialog .button');
  useEffect(() => readAloud(`${title}. ${text.stages[stage]}.`, [{ student: current.peek() }]), []);
  return (
    <Dialog title={title} class="planet-dialog" onClose={onClose}>
      <div class="planet-close-up" data-stage={stage}>
        <Figure class="lively" layers={worldLayers(world)} />
        {!planet.family.isTrivial && <Guardian name={planet.guardian} isFriend={stage === 'won'} />}
        <p>
          <b>{text.stages[stage]}</b>
          <GrowthMeter share={share} />
          {noteOn(world)}
        </p>
      </div>
      {standing === 'working' && needed.length > 0 && (
        <div class="planet-facts">
          <h3>{text.toLearn}</h3>
          <ul class="plain-list">
            {needed.slice(0, MOST_FACTS_SHOWN).map((fact) => (
              <li>
                <Maths>{expressionText(fact)}</Maths>
              </li>
            ))}
          </ul>
        </div>
      )}
      <div class="dialog-buttons">
        {canFight && <FightLink planet={planet} isFirst />}
        {isOffered && (
          <a class="button primary" href={`#/mission?to=${planet.id}`} data-autofocus>
            <Icon name="play" />
            {text.flyHere}
          </a>
        )}
        {!isOffered && !canFight && (
          <a class="button" href={`#/play/invaders?families=${planet.id}`}>
            <Icon name="target" />
            {text.practise}
          </a>
        )}
        {stage === 'won' && (
          <a class="button" href={`#/progress?op=${planet.family.operation}`}>
            <Icon name="medal" />
            {text.certificate}
          </a>
        )}
        <button class="button" onClick={onClose}>
          <Icon name="cross" />
          {text.close}
        </button>
      </div>
    </Dialog>
  );
}
