import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Screen as DefenderScreen } from '../../games/defender/Screen';
import { Screen as InvadersScreen } from '../../games/invaders/Screen';
import { factsToWorkOn } from '../../learning/focus';
import { type Summary } from '../../learning/summary';
import { useBusy } from '../../platform/busy';
import type { Student } from '../../record/student';
import { today } from '../../system/clock';
import { current } from '../../storage/current';
import { resultText } from '../../text/result';
import { notify } from '../../ui/Notices';
import { Sky } from '../../ui/Sky';
import { useSummary } from '../../ui/use-summary';
import { TypingStretch } from '../typing/TypingStretch';
import { Debrief } from './Debrief';

const TYPED_PROBLEMS = 8;
const RIGHT_ANSWERS_TO_RISK_LIVES = 8;
const NO_PARAMS = new URLSearchParams();

function Legs({ student, summary }: { student: Student; summary: Summary }): VNode {
  const [before] = useState(summary);
  const facts = useMemo(() => factsToWorkOn(before, student.operations, 16, today()), []);
  const tables = student.operations.includes('mul') ? [2, 5, 10] : null;
  const legs = tables ? (['invaders', 'defender', 'typing'] as const) : (['invaders', 'typing'] as const);
  const [index, setIndex] = useState(0);
  const leg = legs[index];
  const onDone = (): void => setIndex(index + 1);

  useEffect(() => {
    if (leg && index > 0) notify(resultText().missionStep({ step: index + 1, steps: legs.length }));
  }, [leg]);

  if (leg === 'invaders')
    return (
      <InvadersScreen
        params={NO_PARAMS}
        host={{ kind: 'mission', onDone }}
        mission={{ facts, isStarting: before.totals.right < RIGHT_ANSWERS_TO_RISK_LIVES }}
      />
    );
  if (leg === 'defender')
    return (
      <DefenderScreen params={NO_PARAMS} host={{ kind: 'mission', onDone }} missionTables={tables ?? []} />
    );
  if (leg !== 'typing') return <Debrief student={student} before={before} after={summary} />;
  return <TypingStretch student={student} facts={facts} count={TYPED_PROBLEMS} onDone={onDone} />;
}

export function MissionScreen(): VNode {
  const student = current.value;
  const summary = useSummary(student.id);
  useBusy();
  if (!summary) return <Sky />;
  return <Legs student={student} summary={summary} />;
}
