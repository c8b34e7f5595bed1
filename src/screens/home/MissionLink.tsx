import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { mateLayers } from '../../art/voyage/forms';
import type { Student } from '../../record/student';
import { homeText } from '../../text/messages';
import { Icon } from '../../ui/Icon';
import { Maths } from '../../ui/Maths';
import { greetedCrewOf, wingMateOf } from '../../voyage/crew';
import { eggsOf } from '../../voyage/eggs';
import { Figure } from '../voyage/Figure';
import { BareScene, FlightScene } from '../voyage/FlightScene';
import { keptDestination } from '../voyage/kept-mission';
import { planetName } from '../voyage/names';
import { signOf } from '../voyage/PlanetFace';
import { hasFlownToday, useChart } from '../voyage/use-chart';
import type { Voyage } from '../voyage/use-voyage';
import './mission-link.css';

const MOST_IN_CONVOY = 7;

function NextFlight(voyage: Voyage): VNode {
  const { summary, log } = voyage;
  const { next } = useChart(voyage);
  const flying = wingMateOf(summary, log).creature;
  const convoy = greetedCrewOf(summary, log).filter(({ creature }) => creature !== flying);
  return (
    <FlightScene voyage={voyage} world={next}>
      <span class="scene-convoy">
        {convoy.slice(-MOST_IN_CONVOY).map((mate) => (
          <Figure layers={mateLayers(mate)} />
        ))}
      </span>
      <span class="scene-sign" aria-hidden="true">
        {planetName(next.planet)} <Maths>{signOf(next.planet.family)}</Maths>
      </span>
    </FlightScene>
  );
}

/** The way into today's mission. Its picture has its room before the voyage is read, so that nothing moves under a finger. */
export function MissionLink({ student, voyage }: { student: Student; voyage: Voyage | undefined }): VNode {
  const text = homeText();
  const isLeft = useMemo(() => keptDestination(student) !== undefined, [student]);
  const isDone = !isLeft && voyage && hasFlownToday(voyage.summary);
  const hasEgg = voyage && eggsOf(voyage.summary, voyage.log).warming.length > 0;
  const invitation = isLeft ? text.missionLeft : hasEgg ? text.missionHatches : text.missionDetail;
  return (
    <a class={`button primary home-mission ${isDone ? 'done' : ''}`} href="#/mission">
      <span class="home-mission-label">
        <span class="home-mission-icon">
          <Icon name={isDone ? 'tick' : 'play'} />
        </span>
        <span>
          <b>{isDone ? text.missionDone : text.mission}</b>{' '}
          <small>{isDone ? text.missionAgain : invitation}</small>
        </span>
      </span>
      {voyage ? <NextFlight {...voyage} /> : <BareScene student={student} />}
    </a>
  );
}
