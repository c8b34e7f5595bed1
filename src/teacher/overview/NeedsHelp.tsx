import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isReadyToMoveOn, urgencyOf } from '../../classroom/figures/needs';
import { sortedBy } from '../../core/lists';
import { fullName } from '../../record/names';
import { deskText, teacherText } from '../../text/messages';
import { Section } from '../controls/Section';
import { usePaging } from '../controls/use-paging';
import { StudentLink } from '../figures';
import { Concerns } from '../reasons';
import type { Standing } from '../use-standings';

/** Enough for every child who is stuck in a usual class. */
const SHOWN_AT_FIRST = 12;

const isOnlyWaiting = ({ concerns }: Standing): boolean =>
  concerns.length === 1 && concerns[0]?.kind === 'notStarted';

/** Students who share one reason. Their list is apart, so that a long one of strugglers never hides them. */
function Names({
  title,
  standings,
  testId,
}: {
  title: string;
  standings: readonly Standing[];
  testId: string;
}): VNode | null {
  const [shown, more] = usePaging(standings, SHOWN_AT_FIRST);
  if (shown.length === 0) return null;
  return (
    <div class="overview-names">
      <h3>{title}</h3>
      {shown.map(({ student }) => (
        <span key={student.id} data-testid={testId} data-value={fullName(student)}>
          <StudentLink student={student} />
        </span>
      ))}
      {more}
    </div>
  );
}

export function NeedsHelp({ standings }: { standings: readonly Standing[] }): VNode {
  const text = teacherText();
  const needy = useMemo(
    () =>
      sortedBy(
        standings.filter((one) => one.concerns.length > 0 && !isOnlyWaiting(one)),
        ({ concerns }) => -urgencyOf(concerns),
      ),
    [standings],
  );
  const [shown, more] = usePaging(needy, SHOWN_AT_FIRST);
  const waiting = standings.filter(isOnlyWaiting);
  const ready = standings.filter(({ snapshot, student }) => isReadyToMoveOn(snapshot, student));
  return (
    <Section title={text.needsHelp} class="overview-needs">
      {needy.length + waiting.length === 0 && <p class="soft">{text.nobodyNeedsHelp}</p>}
      {shown.map(({ student, concerns }) => (
        <div key={student.id} class="overview-needy" data-testid="needs-help" data-value={fullName(student)}>
          <StudentLink student={student} />
          <Concerns concerns={concerns} />
        </div>
      ))}
      {more}
      <Names title={deskText().reasons.notStarted} standings={waiting} testId="needs-help" />
      <Names title={deskText().reasons.ready} standings={ready} testId="ready-to-move-on" />
    </Section>
  );
}
