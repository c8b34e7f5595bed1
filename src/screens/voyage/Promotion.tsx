import type { VNode } from 'preact';
import { flat, line, oval, pair, solid, star, type Drawing } from '../../art/drawing';
import { CREAM, ORANGE, SUN } from '../../art/palette';
import { PAINTS } from '../../art/ships';
import { shipLayers } from '../../art/voyage/parts';
import { cyclic, itemAt } from '../../core/lists';
import { range } from '../../core/numbers';
import { PAINT_RANKS, rankOf, SHIP_RANKS } from '../../learning/rewards';
import { updateProfile } from '../../storage/current';
import { hangarText, resultText, termsText, voyageText } from '../../text/messages';
import { Art } from '../../ui/Art';
import { ENTRIES } from '../../voyage/log';
import { Figure } from './Figure';
import { Reveal } from './Reveal';
import { keep, type Voyage } from './use-voyage';

/** A rank's badge, which gains a feather with every second rank, and a point with each. */
function insignia(rank: number): Drawing {
  const feathers = range(0, Math.floor(rank / 2)).map((feather) =>
    solid(
      `M36 ${44 + 4 * feather}L${2 + 4 * feather} ${24 + 12 * feather}q0 14 ${34 - 4 * feather} ${32 - 6 * feather}z`,
      CREAM,
    ),
  );
  return [
    ...pair(...feathers.reverse(), solid('M38 62l-6 32 10-5 7 7 3-30z', ORANGE)),
    solid(oval(50, 50, 24), cyclic(PAINTS, rank)),
    line(oval(50, 50, 19.5), 1.5, CREAM),
    solid(star(50, 50, 17, 4 + rank, 0.55), SUN),
    flat(oval(50, 50, 4), ORANGE),
  ];
}

/** A new rank, with the ship or colour that it brings, which the student flies unless they say otherwise. */
export function Promotion({ student, summary, log }: Voyage): VNode {
  const text = voyageText();
  const rank = rankOf(summary);
  const newest = (ranks: readonly number[]): number =>
    ranks.map((needed) => needed > log.rank && needed <= rank).lastIndexOf(true);
  const [ship, paint] = [newest(SHIP_RANKS), newest(PAINT_RANKS)];
  const title = resultText().newRank({ rank: itemAt(termsText().ranks, rank) });
  const finish = (): void => keep(student, ENTRIES.rank(rank));
  if (ship < 0 && paint < 0) {
    return (
      <Reveal title={title} detail={text.rankDetail({ count: summary.totals.right })} onDone={finish}>
        <Art drawing={insignia(rank)} />
      </Reveal>
    );
  }
  const looks = { ship: ship >= 0 ? ship : student.ship, paint: paint >= 0 ? paint : student.paint };
  const { shipNames, paintNames } = hangarText();
  function fly(): void {
    updateProfile(student.id, looks);
    finish();
  }
  return (
    <Reveal
      title={title}
      detail={
        ship >= 0
          ? text.newShip({ name: itemAt(shipNames, ship) })
          : text.newPaint({ name: itemAt(paintNames, paint) })
      }
      label={text.flyIt}
      action={
        <button class="button" onClick={finish}>
          {text.keepMine}
        </button>
      }
      onDone={fly}
      onClose={finish}
    >
      <Figure
        layers={[...shipLayers(looks, []), { drawing: insignia(rank), at: { x: 86, y: 18, size: 42 } }]}
      />
    </Reveal>
  );
}
