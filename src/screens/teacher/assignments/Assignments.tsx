import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { assignmentOf } from '../../../classroom/assignment';
import { invitationAddress } from '../../../classroom/invitation';
import { classOfAudience, EVERYONE, reaches, taskOf, type Posting } from '../../../classroom/postings';
import { groupBy, sortedBy } from '../../../core/lists';
import { linkTo } from '../../../platform/route';
import { fullName } from '../../../record/names';
import { today } from '../../../system/clock';
import { post, postings } from '../../../storage/postings';
import { assignmentsText } from '../../../text/assignments';
import { shellText } from '../../../text/shell';
import { teacherText } from '../../../text/teacher';
import { Dialog } from '../../../ui/Dialog';
import { dueText, settingsOf, titleOf } from '../../assignments/describe';
import { Meter } from '../../assignments/Meter';
import { ShareBox } from '../../sharing/ShareBox';
import { Action, RiskyAction } from '../controls/buttons';
import { Section } from '../controls/Section';
import { usePaging } from '../controls/use-paging';
import { StudentLink } from '../figures';
import type { Pupil } from '../use-pupils';
import { AssignmentDialog } from './AssignmentDialog';
import './assign.css';

interface CardProps {
  code: string;
  /** One assignment can have been posted to a class and also to children who opened its link. */
  posted: readonly Posting[];
  pupils: readonly Pupil[];
  onShare: () => void;
}

function AssignmentCard({ code, posted, pupils, onShare }: CardProps): VNode {
  const text = teacherText();
  const assignment = assignmentOf(code);
  const { goal, dueDay } = assignment;
  const rows = pupils
    .filter(({ student }) => posted.some((posting) => reaches(posting, student)))
    .map(({ student, snapshot }) => ({ student, count: taskOf(code, snapshot.assignments).count }));
  const [shown, more] = usePaging(sortedBy(rows, ({ count }) => count));
  const done = rows.filter(({ count }) => count >= goal).length;
  const groups = posted.map(({ audience }) =>
    audience === EVERYONE ? shellText().allClasses : classOfAudience(audience),
  );
  const audience =
    groups.find(Boolean) ??
    (rows.length === 1 && rows[0] ? fullName(rows[0].student) : text.students({ count: rows.length }));
  return (
    <Section title={titleOf(assignment)}>
      <p class="soft">
        {settingsOf(assignment)}
        <br />
        {[audience, text.goalOf({ goal }), dueDay !== null && dueText(dueDay, today())]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <Meter part={done} whole={rows.length} />
      <details>
        <summary>{text.finished({ done, all: rows.length })}</summary>
        {shown.map(({ student, count }) => (
          <p class="teacher-line">
            <StudentLink student={student} /> {assignmentsText().progress({ count, goal })}
          </p>
        ))}
        {more}
      </details>
      <div class="row teacher-spread">
        <Action icon="send" label={text.share} onPress={onShare} />
        <RiskyAction
          label={text.withdraw}
          question={text.withdrawTitle}
          warning={text.withdrawWarning}
          onConfirm={() => posted.forEach((posting) => post(posting.audience, code, { withdrawn: true }))}
        />
      </div>
    </Section>
  );
}

export function Assignments({ pupils }: { pupils: readonly Pupil[] }): VNode {
  const text = teacherText();
  const [isCreating, setIsCreating] = useState(false);
  const [shared, setShared] = useState<string>();
  const live = postings.value.filter(
    (posting) =>
      !posting.withdrawn &&
      (posting.audience === EVERYONE || pupils.some(({ student }) => reaches(posting, student))),
  );
  const [shown, more] = usePaging(
    [
      ...groupBy(
        sortedBy(live, ({ editedAt }) => -editedAt),
        ({ code }) => code,
      ),
    ],
    12,
  );
  const stopSharing = (): void => setShared(undefined);

  function finishCreating(code?: string): void {
    setIsCreating(false);
    setShared(code);
  }

  return (
    <>
      <div class="panel row teacher-spread">
        <p class="soft">{text.assignmentsHow}</p>
        <Action icon="plus" label={text.newAssignment} class="primary" onPress={() => setIsCreating(true)} />
      </div>
      <div class="teacher-columns">
        {shown.map(([code, posted]) => (
          <AssignmentCard
            key={code}
            code={code}
            posted={posted}
            pupils={pupils}
            onShare={() => setShared(code)}
          />
        ))}
      </div>
      {more}
      {isCreating && <AssignmentDialog onClose={finishCreating} />}
      {shared && (
        <Dialog title={titleOf(assignmentOf(shared))} class="assign-dialog" onClose={stopSharing}>
          <ShareBox link={linkTo(invitationAddress(shared))} code={shared} note={text.shareHow}>
            <button class="button" onClick={stopSharing}>
              {shellText().close}
            </button>
          </ShareBox>
        </Dialog>
      )}
    </>
  );
}
