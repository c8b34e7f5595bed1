import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { shipLayers } from '../../art/voyage/parts';
import { cyclic } from '../../core/lists';
import { wrap } from '../../core/numbers';
import { useMusic } from '../../sound/music';
import { SECTOR_SONGS } from '../../sound/sectors';
import { useGamepads } from '../../stage/input/use-gamepads';
import { isGuest } from '../../storage/current';
import { homeText, voyageText } from '../../text/messages';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { Sky } from '../../ui/Sky';
import { useArrowKeys } from '../../ui/use-arrow-keys';
import { greetedCrewOf, mateOf, wingMateOf } from '../../voyage/crew';
import { eggsOf } from '../../voyage/eggs';
import { fittedParts } from '../../voyage/parts';
import { SECTORS } from '../../voyage/planets';
import { CREATURES, type Creature } from '../../voyage/prizes';
import { BERTHS, Deck, type Poke } from './Deck';
import { Figure } from './Figure';
import { Greeting } from './Greeting';
import { Rewards } from './Rewards';
import { playVoice } from './sounds';
import { rewardsWaiting, useVoyage, type Voyage } from './use-voyage';
import { Workshop } from './Workshop';
import './station.css';

function Station(voyage: Voyage): VNode {
  const text = voyageText();
  const { student, summary, log } = voyage;
  const { hatching, warming } = eggsOf(summary, log);
  // The newest come first, so the first deck is the fullest.
  const crew = greetedCrewOf(summary, log).reverse();
  const eggs = [...hatching, ...warming];
  const decks = Math.ceil((crew.length + eggs.length) / BERTHS);
  const [turns, setTurns] = useState(0);
  const deck = wrap(turns, decks);
  const waiting = rewardsWaiting(voyage);
  const [isOpening, setIsOpening] = useState(false);
  const [isDancing, setIsDancing] = useState(false);
  const [poke, setPoke] = useState<Poke>();
  useMusic(isDancing ? 'finale' : SECTOR_SONGS[cyclic(SECTORS, deck)]);
  useGamepads(null);
  useArrowKeys('.station-hull button');

  function open(): void {
    setTurns(0);
    setIsOpening(true);
  }

  function greet(creature: Creature): void {
    playVoice(creature);
    setPoke({ creature, count: (poke?.count ?? 0) + 1 });
  }

  return (
    <Page
      title={text.station}
      back="/home"
      class="station"
      actions={
        <span class="station-count" data-testid="collected" data-value={crew.length}>
          {text.collected({ count: crew.length, total: CREATURES.length })}
        </span>
      }
    >
      <div class="station-craft">
        <div class="station-roof">
          <i />
          <a class="station-dome" href="#/hangar" aria-label={homeText().hangar}>
            <Figure layers={shipLayers(student, fittedParts(log))} />
          </a>
          <i />
        </div>
        <div class="station-hull">
          <div class="row centred station-controls">
            {waiting > 0 && (
              <button class="button primary" data-testid="rewards" data-value={waiting} onClick={open}>
                <Icon name="medal" />
                {text.waiting({ count: waiting })}
              </button>
            )}
            <button class="button" aria-pressed={isDancing} onClick={() => setIsDancing(!isDancing)}>
              <Icon name="sound" />
              {text.dance}
            </button>
            {decks > 1 && (
              <button class="button" onClick={() => setTurns(turns + 1)}>
                <Icon name="turnRight" />
                {text.deck({ deck: deck + 1, decks })}
              </button>
            )}
            {crew.length + eggs.length + waiting === 1 && (
              <p>{isGuest(student.id) ? text.guestNote : text.emptyNote}</p>
            )}
          </div>
          <Deck key={deck} number={deck} {...{ crew, eggs, poke, isDancing }} onPoke={greet} />
          <Greeting
            {...voyage}
            mate={poke ? mateOf(poke.creature, log) : wingMateOf(summary, log)}
            saying={poke && cyclic(text.sayings, poke.count + poke.creature.look)}
          />
        </div>
      </div>
      {!isGuest(student.id) && <Workshop {...voyage} />}
      {isOpening && <Rewards {...voyage} onDone={() => setIsOpening(false)} />}
    </Page>
  );
}

export function StationScreen(): VNode {
  const voyage = useVoyage();
  return voyage ? <Station key={voyage.student.id} {...voyage} /> : <Sky />;
}
