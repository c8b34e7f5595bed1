import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { creatureLayers } from '../../art/voyage/creatures';
import { eggLayers } from '../../art/voyage/forms';
import { shipLayers } from '../../art/voyage/parts';
import { rankOf } from '../../learning/rewards';
import { runText, voyageText } from '../../text/messages';
import { crewOf, nextFormOf, wingMateOf } from '../../voyage/crew';
import { eggOfferOf, eggsOf, type EggOffer } from '../../voyage/eggs';
import { ENTRIES } from '../../voyage/log';
import { fittedParts, partOfferOf, STARS_A_PART } from '../../voyage/parts';
import type { Creature, Part } from '../../voyage/prizes';
import { Figure } from './Figure';
import { prizeDetail, prizeName } from './names';
import { Offer } from './Offer';
import { PowerNote } from './PowerNote';
import { Promotion } from './Promotion';
import { Reveal } from './Reveal';
import { ShotPicture } from './ShotPicture';
import { keep, rewardsWaiting, type Voyage } from './use-voyage';

const MOST_STARS = 3;

type Props = Voyage & { onDone: () => void };

function Hatching({ student, summary, log, creature }: Voyage & { creature: Creature }): VNode {
  const text = voyageText();
  const name = prizeName(creature);
  const mate = wingMateOf(summary, log);
  const greet = (): void => keep(student, ENTRIES.greeted(creature.id));
  const takeAlong = (): void => keep(student, ENTRIES.greeted(creature.id), ENTRIES.mate(creature.id));
  // Once the wing mate has its last shape, the main button takes the newcomer, so that there is always one to grow.
  const isItsTurn = nextFormOf(mate) === undefined;
  return (
    <Reveal
      title={text.hatched({ name })}
      detail={
        <>
          {prizeDetail(creature)} <PowerNote creature={creature} />
        </>
      }
      from={<Figure layers={eggLayers(creature)} />}
      label={isItsTurn ? text.takeAlong({ name }) : undefined}
      action={
        <button class="button" onClick={isItsTurn ? greet : takeAlong}>
          {isItsTurn ? text.stayWith({ name: prizeName(mate.creature) }) : text.takeAlong({ name })}
        </button>
      }
      onDone={isItsTurn ? takeAlong : greet}
      onClose={greet}
    >
      <Figure class="lively" layers={creatureLayers(creature)} />
    </Reveal>
  );
}

function PartChoice({ student, log, onDone }: Props): VNode {
  const text = voyageText();
  const fittedWith = (part: Part): Part[] =>
    fittedParts({ ...log, parts: [...log.parts, part.id], fitted: { ...log.fitted, [part.slot]: part.id } });
  return (
    <Offer
      title={text.choosePart}
      note={text.choosePartNote({ count: STARS_A_PART })}
      prizes={partOfferOf(log)}
      layersOf={(part) => shipLayers(student, [part])}
      labelOf={(part) => (
        <>
          <b>{prizeName(part)}</b> <ShotPicture parts={fittedWith(part)} paint={student.paint} />
          <small>{runText().shots[part.slot]}</small>
        </>
      )}
      onChoose={({ id, slot }) => keep(student, ENTRIES.part(id), ENTRIES.fitted(slot, id))}
      onClose={onDone}
    />
  );
}

function EggChoice({ student, summary, log, offer, onDone }: Props & { offer: EggOffer }): VNode {
  const text = voyageText();
  const met = crewOf(summary, log).map(({ creature }) => creature.species);
  return (
    <Offer
      title={text.chooseEgg}
      note={
        offer.waiting > 1
          ? text.oldEggNote
          : `${text.chooseEggNote} ${offer.stars < MOST_STARS ? text.moreEggsNote : text.mostEggsNote}`
      }
      prizes={offer.choices}
      layersOf={eggLayers}
      labelOf={(creature) => (
        <>
          <b>{prizeDetail(creature)}</b> <PowerNote creature={creature} isShort />{' '}
          {!met.includes(creature.species) && <span class="offer-new">{text.newSpecies}</span>}
        </>
      )}
      onChoose={({ id }) => keep(student, ENTRIES.egg(id, offer.mission))}
      onClose={onDone}
    />
  );
}

/** All that waits for the student, in turn. The egg for tomorrow comes last. */
export function Rewards(props: Props): VNode | null {
  const { summary, log, onDone } = props;
  const isOver = rewardsWaiting(props) === 0;
  useEffect(() => void (isOver && onDone()), [isOver]);
  if (isOver) return null;

  const [hatching] = eggsOf(summary, log).hatching;
  if (hatching) return <Hatching key={hatching.id} {...props} creature={hatching} />;
  if (rankOf(summary) > log.rank) return <Promotion {...props} />;
  const offer = eggOfferOf(summary, log);
  if (!offer || partOfferOf(log).length > 0) return <PartChoice key={log.parts.length} {...props} />;
  return <EggChoice key={offer.mission} {...props} offer={offer} />;
}
