import type { VNode } from 'preact';
import { worldLayers } from '../../art/voyage/worlds';
import { familyList, familyName } from '../../text/families';
import { missionText, voyageText } from '../../text/messages';
import type { News } from '../../voyage/news';
import { FightLink } from './FightLink';
import { Figure } from './Figure';
import { GrowthMeter } from './GrowthMeter';
import { planetName } from './names';
import './news-row.css';

const MOST_PLANETS_SHOWN = 6;

function wordsFor(news: News): string {
  const { reached, isWon, isAllSecure, known, grown, wonOnTheWay, hasGuardianHidden } = news;
  const text = voyageText();
  if (isAllSecure) return text.allSecure;
  if (hasGuardianHidden) return text.guardianHid;
  const won = wonOnTheWay.map(({ planet }) => planet.family);
  if (won.length > 0) return text.alsoWon({ families: familyList(won) });
  // To name what else is known would read as news of this planet.
  if (isWon && reached?.standing !== 'secure') return text.keepPractising;
  const knows = known.length > 0 ? [text.youKnow({ families: familyList(known) })] : [];
  const grows = grown.length > 0 ? [text.youGrew({ families: familyList(grown) })] : [];
  return [...knows, ...grows].join(' ') || missionText().everyTryHelps;
}

/** The planet that a run went to, and what the student now knows, told in families. */
export function PlanetNews({ news, mayFight }: { news: News; mayFight: boolean }): VNode {
  const { reached, shareBefore, wonOnTheWay } = news;
  return (
    <>
      {reached && (
        <div class="news-row" data-testid="destination" data-value={reached.planet.id}>
          <Figure class="lively" layers={worldLayers(reached)} />
          <div>
            <p>
              <b>{planetName(reached.planet)}</b>{' '}
              <span class="soft">{familyName(reached.planet.family)}</span>
            </p>
            <GrowthMeter share={reached.share} before={shareBefore} />
          </div>
          {mayFight && reached.canFight && <FightLink planet={reached.planet} />}
        </div>
      )}
      <div class="debrief-told">
        {wonOnTheWay.slice(0, MOST_PLANETS_SHOWN).map((world, turn) => (
          <span style={{ '--turn': turn }} data-testid="won-on-the-way" data-value={world.planet.id}>
            <Figure class="lively" layers={worldLayers(world)} />
          </span>
        ))}
        <p class="debrief-words" data-testid="families-known">
          {wordsFor(news)}
        </p>
      </div>
    </>
  );
}
