import type { VNode } from 'preact';
import { eggLayers } from '../../art/voyage/forms';
import { worldLayers } from '../../art/voyage/worlds';
import { isYoung } from '../../learning/curriculum';
import { voyageText } from '../../text/messages';
import { eggsOf } from '../../voyage/eggs';
import { Figure } from './Figure';
import { FlightScene } from './FlightScene';
import { planetName } from './names';
import { useChart } from './use-chart';
import type { Voyage } from './use-voyage';

/** What the next mission brings: an egg that hatches, and a planet. A child who cannot read sees the flight itself. */
export function Tomorrow(voyage: Voyage): VNode {
  const text = voyageText();
  const { student, summary, log } = voyage;
  const { next } = useChart(voyage);
  const [egg] = eggsOf(summary, log).warming;
  const isWordless = isYoung(student);
  return (
    <div class="tomorrow" data-testid="tomorrow" data-value={next.planet.id}>
      {egg && !isWordless && <Figure class="wobbling" layers={eggLayers(egg)} />}
      <p class="debrief-words">
        <b>{text.nextTime}</b> {egg && text.eggHatches}{' '}
        {text[next.canFight ? 'guardianWaits' : 'planetWaits']({ planet: planetName(next.planet) })}
      </p>
      {isWordless ? <FlightScene voyage={voyage} world={next} /> : <Figure layers={worldLayers(next)} />}
    </div>
  );
}
