import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Screen as DefenderScreen } from '../../games/defender/Screen';
import { Screen as InvadersScreen } from '../../games/invaders/Screen';
import { useBusy } from '../../platform/busy';
import { Sky } from '../../ui/Sky';
import { useVoyage, type Voyage } from '../voyage/use-voyage';
import { Debrief } from './Debrief';
import { forgetFlight, openFlight } from './flight';
import { createLeg } from './leg';
import { TypedLeg } from './TypedLeg';
import './mission.css';

const GAME_FOR = { chosen: InvadersScreen, caught: DefenderScreen };
const NO_PARAMS = new URLSearchParams();

function Legs(voyage: Voyage): VNode {
  const { student } = voyage;
  const flight = useMemo(() => openFlight(student), []);
  const dueStretch = (): number | undefined => flight.state.peek().mission.step?.stretch;
  // The mission moves on at a stretch's last answer, and the screen only when that has played out.
  const [firstStretch] = useState(dueStretch);
  const [stretch, setStretch] = useState(firstStretch);
  const goOn = (): void => setStretch(dueStretch());
  const leg = useMemo(() => createLeg(flight, stretch ?? 0, goOn), [stretch]);

  useLayoutEffect(() => flight.follow(student), [student]);
  useLayoutEffect(() => () => void (dueStretch() === undefined && forgetFlight()), []);

  const { mission } = flight.state.peek();
  const how = stretch !== undefined && mission.stretches[stretch]?.how;
  if (!how) return <Debrief flight={flight} voyage={voyage} />;
  if (how === 'typed')
    return (
      <TypedLeg {...{ student, flight, stretch }} startsPaused={stretch === firstStretch} onDone={goOn} />
    );
  const Game = GAME_FOR[how];
  return <Game key={stretch} params={NO_PARAMS} host={{ kind: 'mission', leg }} />;
}

export function MissionScreen(): VNode {
  const voyage = useVoyage();
  useBusy();
  return voyage ? <Legs key={voyage.student.id} {...voyage} /> : <Sky />;
}
