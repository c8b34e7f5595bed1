import type { VNode } from 'preact';
import { starDrawing } from '../../art/scenery';
import { shipLayers } from '../../art/voyage/parts';
import { clamp } from '../../core/numbers';
import { isGuest } from '../../storage/current';
import { voyageText } from '../../text/messages';
import { Art } from '../../ui/Art';
import { nextParts, spareStars, STARS_A_PART } from '../../voyage/parts';
import { Figure } from './Figure';
import { GrowthMeter } from './GrowthMeter';
import type { Voyage } from './use-voyage';
import './part-way.css';

/** How the stars add up toward the ship's next part. `gained` of them are new. */
export function PartWay({ student, log, gained = 0 }: Voyage & { gained?: number }): VNode | null {
  const spare = spareStars(log);
  if (spare === undefined || isGuest(student.id)) return null;
  const text = voyageText();
  const shareOf = (stars: number): number => clamp(stars / STARS_A_PART, 0, 1);
  const isEarned = spare >= STARS_A_PART;
  return (
    <div class="part-way" data-testid="stars-to-part" data-value={Math.max(0, STARS_A_PART - spare)}>
      <Art drawing={starDrawing()} />
      <div>
        <GrowthMeter share={shareOf(spare)} before={shareOf(spare - gained)} />
        <small class="debrief-words">
          {isEarned ? text.partEarned : text.starsToPart({ count: STARS_A_PART - spare })}
        </small>
      </div>
      <Figure class={isEarned ? '' : 'shadow'} layers={shipLayers(student, nextParts(log).slice(0, 1))} />
    </div>
  );
}
