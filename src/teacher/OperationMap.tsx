import type { ComponentProps, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { OPERATIONS, type Operation } from '../arithmetic/modes';
import { expressionText, type Sum } from '../arithmetic/problem';
import { busiestOperations, classStatus, standsOn } from '../classroom/figures/insights';
import { statusIn } from '../classroom/figures/marks';
import type { Snapshot } from '../classroom/figures/snapshot';
import { FACTS } from '../learning/facts';
import { teacherText, termsText } from '../text/messages';
import { OneOf } from '../ui/Options';
import { FactMap } from '../screens/progress/FactMap';

function marksOf(
  snapshots: readonly Snapshot[],
  operation: Operation,
): Pick<ComponentProps<typeof FactMap>, 'statusOf' | 'isInferred'> {
  const [only, other] = snapshots;
  if (only && !other)
    return { statusOf: (fact) => statusIn(only, fact), isInferred: (fact) => standsOn(only, fact) !== 'new' };
  // The map asks about each fact several times, and each answer goes through every student.
  const statuses = new Map(
    FACTS[operation].map((fact) => [expressionText(fact), classStatus(snapshots, fact)]),
  );
  return { statusOf: (fact) => statuses.get(expressionText(fact)) ?? 'new' };
}

/** The fact map of a class or of one student, opening on the operation that they have practised most. */
export function OperationMap({
  snapshots,
  onPick,
}: {
  snapshots: readonly Snapshot[];
  onPick?: (fact: Sum) => void;
}): VNode {
  const [chosen, setChosen] = useState<Operation>();
  const operation = chosen ?? busiestOperations(snapshots)[0] ?? 'mul';
  const marks = useMemo(() => marksOf(snapshots, operation), [snapshots, operation]);
  return (
    <>
      <OneOf
        legend={teacherText().operation}
        hideLegend
        class="teacher-options"
        value={operation}
        options={OPERATIONS.map((value) => ({ value, label: termsText().operations[value] }))}
        onChoose={setChosen}
      />
      <FactMap operation={operation} {...marks} onPick={onPick} />
    </>
  );
}
