import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cardCode, cardToken } from '../../../classroom/card';
import { invitationAddress } from '../../../classroom/invitation';
import { go, linkTo } from '../../../platform/route';
import { fullName } from '../../../record/names';
import { deleteStudent } from '../../../storage/students';
import { teacherText } from '../../../text/teacher';
import { transfersText } from '../../../text/transfers';
import { Avatar } from '../../../ui/Avatar';
import { ShareBox } from '../../sharing/ShareBox';
import { Action, RiskyAction } from '../controls/buttons';
import { Section, takeFocus } from '../controls/Section';
import { dateText } from '../figures';
import { OperationMap } from '../OperationMap';
import { PrintButtons } from '../print/PrintButtons';
import { exportBackup } from '../transfers/exports';
import type { Pupil } from '../use-pupils';
import { DetailsDialog } from './DetailsDialog';
import { FigureTiles, Findings } from './findings';
import { SettingsForm } from './SettingsForm';

export function StudentPage({ pupil }: { pupil: Pupil }): VNode {
  const text = teacherText();
  const { student, snapshot, report } = pupil;
  const [isEditing, setIsEditing] = useState(false);

  function remove(): void {
    go('/teacher/students', { replace: true });
    deleteStudent(student.id);
  }

  return (
    <>
      <section class="panel stack">
        <div class="row findings-heading">
          <Avatar avatar={student.avatar} />
          <div>
            <h2 ref={takeFocus} tabIndex={-1}>
              <bdi>{fullName(student)}</bdi>
            </h2>
            <p class="soft">{[student.className, student.schoolId].filter(Boolean).join(' · ')}</p>
          </div>
        </div>
        <FigureTiles pupil={pupil} />
        {report && <p class="soft teacher-small">{text.fromReport({ date: dateText(report.madeAt) })}</p>}
        <div class="row teacher-spread">
          <PrintButtons pupils={[pupil]} />
          <div class="row">
            <Action icon="person" label={text.edit} class="quiet" onPress={() => setIsEditing(true)} />
            <Action
              icon="download"
              label={transfersText().backUpStudent}
              class="quiet"
              onPress={() => exportBackup([student], fullName(student))}
            />
            <RiskyAction
              label={text.delete}
              question={text.deleteTitle({ name: fullName(student) })}
              warning={text.deleteWarning}
              onConfirm={remove}
            />
          </div>
        </div>
      </section>
      <div class="teacher-columns">
        <div class="stack">
          <div class="panel">
            <Findings pupil={pupil} />
          </div>
          <Section title={text.settings}>
            <SettingsForm students={[student]} />
          </Section>
        </div>
        <div class="stack">
          <Section title={text.factMap}>
            <OperationMap snapshots={[snapshot]} />
          </Section>
          <Section title={text.card} class="teacher-card">
            <ShareBox
              link={linkTo(invitationAddress(cardToken(student)))}
              code={cardCode(student)}
              note={text.cardUse}
            />
          </Section>
        </div>
      </div>
      {isEditing && <DetailsDialog student={student} onClose={() => setIsEditing(false)} />}
    </>
  );
}
