import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Screen as DefenderScreen } from '../../games/defender/Screen';
import { Screen as InvadersScreen } from '../../games/invaders/Screen';
import type { Summary } from '../../learning/summary';
import { useBusy } from '../../platform/busy';
import type { Student } from '../../record/student';
import { current } from '../../storage/current';
import { Sky } from '../../ui/Sky';
import { useSummary } from '../../ui/use-summary';
import { Debrief } from './Debrief';
import { forgetFlight, openFlight } from './flight';
import { createLeg } from './leg';
import { TypedLeg } from './TypedLeg';
import './mission.css';

const GAME_FOR = { chosen: InvadersScreen, caught: DefenderScreen };
const NO_PARAMS = new URLSearchParams();

function Legs({ student, summary }: { student: Student; summary: Summary }): VNode {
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
  if (!how) return <Debrief past={mission.past} before={flight.before} after={summary} />;
  if (how === 'typed')
    return (
      <TypedLeg {...{ student, flight, stretch }} startsPaused={stretch === firstStretch} onDone={goOn} />
    );
  const Game = GAME_FOR[how];
  return <Game key={stretch} params={NO_PARAMS} host={{ kind: 'mission', leg }} />;
}

export function MissionScreen(): VNode {
  const student = current.value;
  const summary = useSummary(student.id);
  useBusy();
  return summary ? <Legs key={student.id} student={student} summary={summary} /> : <Sky />;
}
