import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Screen as DefenderScreen } from '../../games/defender/Screen';
import { Screen as InvadersScreen } from '../../games/invaders/Screen';
import { useBusy } from '../../platform/busy';
import type { Student } from '../../record/student';
import { addToVoyage } from '../../storage/voyage';
import { Sky } from '../../ui/Sky';
import type { World } from '../../voyage/chart';
import { foeOf, isBeaten, victoryOf } from '../../voyage/duel';
import { useVoyage, type Voyage } from '../voyage/use-voyage';
import { Debrief } from './Debrief';
import { createDuelLeg } from './duel-leg';
import { openFlight } from './flight';
import { forgetFlight } from './kept-flight';
import { createLeg } from './leg';
import { TypedLeg } from './TypedLeg';
import './mission.css';

const GAME_FOR = { chosen: InvadersScreen, caught: DefenderScreen };
const NO_PARAMS = new URLSearchParams();

function Duel({ world, student }: { world: World; student: Student }): VNode {
  const leg = useMemo(() => createDuelLeg(world, student, () => addToVoyage(student, victoryOf(world))), []);
  const Game = foeOf(world) === 'comet' ? DefenderScreen : InvadersScreen;
  return <Game params={NO_PARAMS} host={{ kind: 'mission', leg }} />;
}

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

  const { mission, guarded } = flight.state.peek();
  const how = stretch !== undefined && mission.stretches[stretch]?.how;
  if (!how && guarded && !isBeaten(guarded, voyage.log)) return <Duel world={guarded} student={student} />;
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
