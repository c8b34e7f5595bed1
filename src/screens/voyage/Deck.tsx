import type { VNode } from 'preact';
import { gaitOf } from '../../art/voyage/creatures';
import { eggLayers, mateLayers } from '../../art/voyage/forms';
import { LANDMARKS } from '../../art/voyage/landmarks';
import { SECTOR_COLOURS } from '../../art/voyage/worlds';
import { cyclic } from '../../core/lists';
import { range } from '../../core/numbers';
import { voyageText } from '../../text/messages';
import { Art } from '../../ui/Art';
import type { Mate } from '../../voyage/crew';
import { SECTORS } from '../../voyage/planets';
import type { Creature } from '../../voyage/prizes';
import { Figure } from './Figure';
import { prizeDetail, prizeName } from './names';
import './deck.css';

export const BERTHS = 12;
const TRICKS = ['flip', 'bounce', 'spin', 'wobble'];

/** The creature that was touched last, and how many touches there have been. */
export interface Poke {
  readonly creature: Creature;
  readonly count: number;
}

interface Props {
  number: number;
  crew: readonly Mate[];
  /** They lie in the first berths. */
  eggs: readonly Creature[];
  poke: Poke | undefined;
  isDancing: boolean;
  onPoke: (creature: Creature) => void;
}

/** Each deck is fitted out like one of the sectors. */
export function Deck({ number, crew, eggs, poke, isDancing, onPoke }: Props): VNode {
  const sector = cyclic(SECTORS, number);
  const { sky, glow } = SECTOR_COLOURS[sector];
  return (
    <div class={`deck ${isDancing ? 'dancing' : ''}`} style={{ '--sky-colours': sky.join(), '--glow': glow }}>
      {range(0, BERTHS - 1).map((berth) => {
        const mate = crew[BERTHS * number + berth - eggs.length];
        const egg = eggs[BERTHS * number + berth];
        const trick = poke && poke.creature === mate?.creature ? poke.count : undefined;
        return (
          <div class="berth" style={{ '--turn': berth }}>
            <Art class="berth-decor" drawing={cyclic(LANDMARKS[sector], berth + Math.floor(berth / 4))} />
            {egg && (
              <span
                class="berth-egg"
                role="img"
                aria-label={voyageText().eggWaits}
                data-testid="egg"
                data-value={egg.id}
              >
                <Figure class="wobbling" layers={eggLayers(egg)} />
              </span>
            )}
            {mate && (
              <button
                data-testid="creature"
                data-value={mate.creature.id}
                onClick={() => onPoke(mate.creature)}
              >
                <span class="visually-hidden">{`${prizeName(mate.creature)}, ${prizeDetail(mate.creature)}`}</span>
                <span class="creature-walk" aria-hidden="true">
                  <span key={trick} class="creature-trick" data-trick={trick && cyclic(TRICKS, trick)}>
                    <Figure class={`lively ${gaitOf(mate.creature)}`} layers={mateLayers(mate)} />
                  </span>
                </span>
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}
