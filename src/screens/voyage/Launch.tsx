import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { shipLayers } from '../../art/voyage/parts';
import { cyclic } from '../../core/lists';
import { isYoung } from '../../learning/curriculum';
import { hasVoice } from '../../platform/speech';
import { useMusic } from '../../sound/music';
import { isReadTo, readAloud } from '../../stage/announcer';
import { useGamepads } from '../../stage/input/use-gamepads';
import { homeText, missionText, runText, voyageText } from '../../text/messages';
import { mayTakeFocus } from '../../ui/focus';
import { Icon } from '../../ui/Icon';
import { MuteButton } from '../../ui/MuteButton';
import { OneOf } from '../../ui/Options';
import { Page } from '../../ui/Page';
import { readingKey } from '../../ui/reading-key';
import { Sky } from '../../ui/Sky';
import { worldIn, type World } from '../../voyage/chart';
import { crewOf, nextFormOf } from '../../voyage/crew';
import { missionsFinished } from '../../voyage/eggs';
import { loadoutOf, type Loadout } from '../../voyage/loadout';
import { AgeQuestion } from './AgeQuestion';
import { Figure } from './Figure';
import { FlightScene } from './FlightScene';
import { MateCard } from './MateCard';
import { MatePicker } from './MatePicker';
import { PlanetFace } from './PlanetFace';
import { PowerNote } from './PowerNote';
import { useChart } from './use-chart';
import type { Voyage } from './use-voyage';
import './launch.css';

/** A student who has not said their age by this many answers is placed well enough without it. */
const ANSWERS_TO_STOP_ASKING = 50;
const MISSIONS_WITH_RULES = 3;

interface DestinationProps {
  worlds: readonly World[];
  chosen: World;
  onChoose: (id: string) => void;
}

function Destinations({ worlds, chosen, onChoose }: DestinationProps): VNode {
  // The focus waits on Launch, and a small child knows no Tab.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[readingKey(event)];
      if (!step || event.altKey || document.activeElement?.closest('input, [role=dialog]')) return;
      onChoose(cyclic(worlds, worlds.indexOf(chosen) + step).planet.id);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [worlds, chosen]);
  return (
    <OneOf
      legend={voyageText().whereTo}
      class="destinations"
      value={chosen.planet.id}
      options={worlds.map((world) => ({
        value: world.planet.id,
        label: <PlanetFace world={world} isLively={world === chosen} />,
      }))}
      onChoose={onChoose}
    />
  );
}

interface Props {
  voyage: Voyage;
  params: URLSearchParams;
  onLaunch: (loadout: Loadout) => void;
}

function LaunchPad({ voyage, params, onLaunch }: Props): VNode {
  const text = voyageText();
  const { student, summary, log } = voyage;
  const { destinations, next } = useChart(voyage);
  const [wanted, setWanted] = useState(params.get('to'));
  const [isPicking, setIsPicking] = useState(false);
  const [asksAge] = useState(student.schoolYear === null && summary.totals.answers < ANSWERS_TO_STOP_ASKING);
  const chosen = worldIn(destinations, wanted) ?? next;
  const loadout = loadoutOf(voyage, chosen.planet.id);
  const showsRules = !asksAge && !isYoung(student) && missionsFinished(summary) < MISSIONS_WITH_RULES;
  const start = useRef<HTMLButtonElement>(null);
  useMusic('menu');
  useGamepads(null);
  useLayoutEffect(() => {
    if (!isPicking && mayTakeFocus()) start.current?.focus({ preventScroll: true });
  }, [isPicking]);
  // Asking for a voice now lets the tap on Launch unlock speech.
  if (isReadTo(student)) hasVoice();
  useEffect(() => void (asksAge || readAloud(text.whereTo, [{ student }])), []);

  /** A click on an age or a planet takes the focus from Launch. */
  function launchOnEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter') onLaunch(loadout);
  }

  return (
    <Page title={homeText().mission} back="/home" actions={<MuteButton />} class="launch">
      <div class="launch-pad" data-testid="instructions">
        {!showsRules && <FlightScene voyage={voyage} world={chosen} />}
        <div
          class="launch-choice"
          data-testid="destination"
          data-value={chosen.planet.id}
          onKeyDown={launchOnEnter}
        >
          {asksAge ? (
            <section class="panel stack">
              <AgeQuestion student={student} isAlone />
              <p class="soft">{missionText().ageDetail}</p>
            </section>
          ) : (
            <Destinations worlds={destinations} chosen={chosen} onChoose={setWanted} />
          )}
        </div>
        {!asksAge && (
          <section class="panel launch-crew">
            <MateCard mate={loadout.mate}>
              <PowerNote creature={loadout.mate.creature} />
              {nextFormOf(loadout.mate) === undefined && <small class="soft">{text.fullyGrown}</small>}
            </MateCard>
            {crewOf(summary, log).length > 1 && (
              <button
                class="button round"
                data-testid="change-mate"
                aria-label={text.chooseMate}
                onClick={() => setIsPicking(true)}
              >
                <Icon name="swap" />
              </button>
            )}
          </section>
        )}
        {showsRules && (
          <ul class="panel launch-rules soft">
            {runText().rules.map((rule) => (
              <li>{rule}</li>
            ))}
          </ul>
        )}
        <button
          ref={start}
          class="button primary big launch-button"
          data-testid="start"
          onClick={() => onLaunch(loadout)}
        >
          <Figure layers={shipLayers(student, loadout.parts)} />
          {runText().launch}
          <Icon name="play" />
        </button>
      </div>
      {isPicking && <MatePicker {...voyage} onClose={() => setIsPicking(false)} />}
    </Page>
  );
}

/** Where to fly, and with whom. A guardian that the address names, and that has been earned, is fought at once. */
export function Launch(props: Props): VNode {
  const { voyage, params, onLaunch } = props;
  const guarded = worldIn(useChart(voyage).chart, params.get('fight'));
  const fight = guarded?.canFight ? guarded.planet.id : undefined;
  useLayoutEffect(() => void (fight && onLaunch(loadoutOf(voyage, fight, true))), [fight]);
  return fight ? <Sky /> : <LaunchPad {...props} />;
}
