import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { eggLayers, mateLayers } from '../../art/voyage/forms';
import { trimOf } from '../../art/voyage/parts';
import { worldLayers } from '../../art/voyage/worlds';
import { isYoung } from '../../learning/curriculum';
import type { Summary } from '../../learning/summary';
import { useMusic } from '../../sound/music';
import { readAloud } from '../../stage/announcer';
import { useGamepads } from '../../stage/input/use-gamepads';
import { Finale } from '../../stage/shell/Finale';
import { familyList } from '../../text/families';
import { termsText, voyageText } from '../../text/messages';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { useArrowKeys } from '../../ui/use-arrow-keys';
import { chartOf, type World } from '../../voyage/chart';
import { grownBy, type Mate } from '../../voyage/crew';
import { eggOfferOf, eggsOf } from '../../voyage/eggs';
import type { RunResult } from '../../voyage/loadout';
import { newsOf } from '../../voyage/news';
import { Figure } from './Figure';
import { Guardian } from './Guardian';
import { PlanetNews } from './PlanetNews';
import { MateCard } from './MateCard';
import { planetName, prizeName } from './names';
import { Reveal } from './Reveal';
import { Rewards } from './Rewards';
import { ScoreCard } from './ScoreCard';
import { Tomorrow } from './Tomorrow';
import { rewardsWaiting, type Voyage } from './use-voyage';
import '../../stage/shell/result.css';
import './debrief.css';

function Victory({ world, onDone }: { world: World; onDone: () => void }): VNode {
  const text = voyageText();
  const { planet, standing } = world;
  return (
    <Reveal
      title={text.planetWon({ planet: planetName(planet) })}
      // A planet stays won although misses later in the same run can show that its family is not known.
      detail={
        standing === 'secure' ? text.youKnow({ families: familyList([planet.family]) }) : text.keepPractising
      }
      onDone={onDone}
    >
      <div class="victory">
        <Figure class="lively" layers={worldLayers(world)} />
        {!planet.family.isTrivial && <Guardian name={planet.guardian} isFriend />}
      </div>
    </Reveal>
  );
}

function NewForm({ before, mate, onDone }: { before: Mate; mate: Mate; onDone: () => void }): VNode {
  const text = voyageText();
  return (
    <Reveal
      title={text.newForm({ name: prizeName(mate.creature) })}
      detail={text.newFormNote}
      from={<Figure layers={mateLayers(before)} />}
      onDone={onDone}
    >
      <Figure class="lively" layers={mateLayers(mate)} />
    </Reveal>
  );
}

/** The egg that is about to hatch, or else one of those on offer. */
function RewardSign({ summary, log }: Voyage): VNode {
  const egg = eggsOf(summary, log).hatching[0] ?? eggOfferOf(summary, log)?.choices[0];
  return egg ? <Figure class="wobbling" layers={eggLayers(egg)} /> : <Icon name="medal" />;
}

interface Props {
  voyage: Voyage;
  /** The student's summary at Launch. */
  before: Summary;
  result: RunResult;
}

/** The end of a run: how it went, what grew, its rewards, and then a glimpse of tomorrow. */
export function Debrief({ voyage, before, result }: Props): VNode {
  const text = voyageText();
  const { student, summary, log } = voyage;
  const { loadout } = result;
  const news = useMemo(
    () => newsOf(chartOf(before, student, log), chartOf(summary, student, log), loadout.destination),
    [summary],
  );
  const mate = grownBy(loadout.mate.creature, loadout.mate.right + result.right);
  const [hasCheered, setHasCheered] = useState({ planet: false, form: mate.form === loadout.mate.form });
  const [isOpening, setIsOpening] = useState(false);
  const hasReward = rewardsWaiting(voyage) > 0;
  const title = loadout.isFight ? text.fightDone : text.missionDone;

  const dialog =
    news.reached && news.isWon && !hasCheered.planet ? (
      <Victory world={news.reached} onDone={() => setHasCheered({ ...hasCheered, planet: true })} />
    ) : !hasCheered.form ? (
      <NewForm
        before={loadout.mate}
        mate={mate}
        onDone={() => setHasCheered({ ...hasCheered, form: true })}
      />
    ) : (
      isOpening && <Rewards {...voyage} onDone={() => setIsOpening(false)} />
    );

  const ways = useRef<HTMLDivElement>(null);
  useMusic('finale');
  useGamepads(null);
  useArrowKeys('.debrief .button');
  useEffect(() => void (dialog || readAloud(title, [{ student }])), []);
  useLayoutEffect(() => {
    if (!dialog) ways.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }, [!dialog]);

  return (
    <Page title={title} class={`debrief ${isYoung(student) ? 'wordless' : ''}`}>
      <Finale level={0} trim={trimOf(loadout.parts)} />
      <div class="debrief-cards" data-testid="result" data-value="done">
        <ScoreCard {...{ voyage, before, result }} />
        <section class="panel debrief-growth">
          <PlanetNews news={news} mayFight={!loadout.isFight} />
          <MateCard mate={mate} before={loadout.mate} />
          {!hasReward && <Tomorrow {...voyage} />}
        </section>
      </div>
      <div class="debrief-ways" ref={ways}>
        {hasReward && (
          <button class="button primary big" data-testid="rewards" onClick={() => setIsOpening(true)}>
            <RewardSign {...voyage} />
            {text.openReward}
          </button>
        )}
        <a
          class={`button ${hasReward ? 'round' : 'primary big'}`}
          href="#/home"
          aria-label={termsText().home}
        >
          <Icon name="home" />
          {!hasReward && termsText().home}
        </a>
        <a class="button round" href="#/voyage" aria-label={text.map}>
          <Icon name="planet" />
        </a>
      </div>
      {dialog}
    </Page>
  );
}
