import type { VNode } from 'preact';
import { flat, line, oval, solid, type Drawing } from '../../art/drawing';
import { CREAM, INK, MINT, PINK, SUN } from '../../art/palette';
import { mateLayers } from '../../art/voyage/forms';
import { homeText, voyageText } from '../../text/messages';
import { Art } from '../../ui/Art';
import { greetedCrewOf } from '../../voyage/crew';
import { CREATURES } from '../../voyage/prizes';
import { Figure } from '../voyage/Figure';
import { Guardian } from '../voyage/Guardian';
import { useChart } from '../voyage/use-chart';
import { rewardsWaiting, type Voyage } from '../voyage/use-voyage';
import { Waiting } from '../voyage/Waiting';

const PLANETS: Drawing = [
  solid(oval(88, 16, 9), PINK),
  solid(oval(12, 86, 7), SUN),
  line('M4 64C-2 52 90 28 96 42', 4, CREAM),
  solid(oval(50, 50, 32), MINT),
  line('M4 64C12 80 102 58 96 42', 4, CREAM),
  flat(oval(39, 42, 3.5, 4.5) + oval(61, 42, 3.5, 4.5), INK),
  line('M43 51q7 7 14 0'),
];

function MapNews(voyage: Voyage): VNode {
  const text = voyageText();
  const { chart } = useChart(voyage);
  const won = chart.filter(({ stage }) => stage === 'won').length;
  const guarded = chart.find(({ canFight }) => canFight);
  return (
    <>
      {won > 0 && <small>{text.planetsHeld({ count: won })}</small>}
      {guarded && (
        <span class="home-guardian" role="img" aria-label={text.guardianWaiting}>
          <Guardian name={guarded.planet.guardian} />
        </span>
      )}
    </>
  );
}

/** The ways to the map and the station, each with its news once the voyage has been read. */
export function VoyageLinks({ voyage }: { voyage: Voyage | undefined }): VNode {
  const crew = voyage ? greetedCrewOf(voyage.summary, voyage.log) : [];
  const newest = crew[crew.length - 1];
  return (
    <div class="home-voyage">
      <a class="button home-map" href="#/voyage">
        <Art drawing={PLANETS} />
        <span>
          <b>{homeText().map}</b> {voyage && <MapNews {...voyage} />}
        </span>
      </a>
      <a class="button home-station" href="#/station">
        <span class="home-crew">{newest && <Figure class="lively" layers={mateLayers(newest)} />}</span>
        <span>
          <b>{voyageText().station}</b>{' '}
          {crew.length > 1 && (
            <small>{voyageText().collected({ count: crew.length, total: CREATURES.length })}</small>
          )}
        </span>{' '}
        {voyage && <Waiting count={rewardsWaiting(voyage)} />}
      </a>
    </div>
  );
}
