import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { givenAssignments } from '../../storage/assignments';
import { mainHome } from '../../storage/page';
import { shownGroup } from '../classes';
import { ClassYears } from '../ClassYears';
import { GroupCard } from '../groups/GroupCard';
import { PasteNames } from '../roster/PasteNames';
import { BackupReminder } from '../transfers/BackupReminder';
import type { Standing } from '../use-standings';
import { AssignmentMeters } from './AssignmentMeters';
import { ClassFacts } from './ClassFacts';
import { ClassTable } from './ClassTable';
import { NeedsHelp } from './NeedsHelp';
import { Steps } from './Steps';
import { SuggestedGroups } from './SuggestedGroups';
import './overview.css';

export function Overview({ standings }: { standings: readonly Standing[] }): VNode {
  const group = shownGroup.value;
  // The fact map lies below the grid and costs as much to draw, so the grid does not wait for it.
  const [isGridDrawn, setIsGridDrawn] = useState(false);
  useEffect(() => setIsGridDrawn(true), []);
  const hasPlay = standings.some(({ snapshot }) => snapshot.answers > 0);
  if (standings.length === 0 && !group)
    return (
      <>
        <Steps current={0} />
        <PasteNames />
      </>
    );
  return (
    <>
      <BackupReminder />
      <ClassYears />
      {group && <GroupCard group={group} standings={standings} />}
      {!hasPlay && !group && <Steps current={givenAssignments(mainHome()).value.length > 0 ? 2 : 1} />}
      <div class="overview">
        <div class="stack overview-aside">
          <NeedsHelp standings={standings} />
          <AssignmentMeters standings={standings} />
        </div>
        <div class="stack">
          {!group && <SuggestedGroups standings={standings} />}
          <ClassTable standings={standings} />
          {isGridDrawn && <ClassFacts standings={standings} />}
        </div>
      </div>
    </>
  );
}
