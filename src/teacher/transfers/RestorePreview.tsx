import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { requestLastingStorage } from '../../platform/install';
import { foldName, fullName } from '../../record/names';
import { directory, mainHome } from '../../storage/page';
import { previewOf, restoreBackups, type BackupPreview } from '../../storage/restore';
import { moveToSchool, restoreAtSchool } from '../../sync/move';
import { schoolClient, syncNow } from '../../sync/page';
import { joinDetails } from '../../text/details';
import { familyText, schoolText, transfersText } from '../../text/messages';
import { notify } from '../../ui/Notices';
import { Toggle } from '../../ui/Toggle';
import { ConfirmOrCancel } from '../controls/buttons';
import { Section } from '../controls/Section';
import { isFamilyDevice, takeAsFamily } from '../is-family-device';
import { dateText } from '../figures';
import { job, runJob } from '../jobs';
import { closeImport, type BackupImport } from '../imports';
import { isInClassHere, MoveChoice } from './MoveChoice';
import './restore.css';

function StudentList({ students }: Pick<BackupPreview, 'students'>): VNode {
  const text = transfersText();
  const { byId } = directory.peek();
  const names = new Set([...byId.values()].map((student) => foldName(fullName(student))));
  const rows = students.map((row) => {
    const isKnown = row.student.ids.some((id) => byId.has(id));
    const isNamesake = names.has(foldName(fullName(row.student)));
    const arrival = row.isDeletedHere ? 'deleted' : isKnown ? 'known' : isNamesake ? 'namesake' : 'fresh';
    return { ...row, arrival } as const;
  });
  const countOf = (...arrivals: string[]): number =>
    rows.filter(({ arrival }) => arrivals.includes(arrival)).length;
  return (
    <>
      <p role="status">
        <b>
          {text.restoreTally({
            fresh: countOf('fresh', 'namesake'),
            known: countOf('known'),
            deleted: countOf('deleted'),
          })}
        </b>
      </p>
      <ul class="plain-list restore-list" tabIndex={0}>
        {rows.map(({ student, answers, reports, arrival }) => (
          <li class="teacher-line">
            <span data-testid="roster-row" data-value={fullName(student)}>
              <bdi>
                {student.name} <b>{student.familyName}</b>
              </bdi>
            </span>
            <small class="soft">
              {joinDetails([
                student.className,
                student.schoolId,
                (answers > 0 || reports === 0) && text.answers({ count: answers }),
                reports > 0 && text.reports({ count: reports }),
              ])}
            </small>
            <small class={`restore-${arrival}`}>{text.arrivals[arrival]}</small>
          </li>
        ))}
      </ul>
      {countOf('namesake') > 0 && (
        <p class="soft teacher-small">
          {isFamilyDevice.value ? familyText().same.askedNext : text.namesakesCanJoin}
        </p>
      )}
    </>
  );
}

/** For backups, and for moving the device's own students to a school, which is a restore with another destination. */
export function RestorePreview({ backups, isMove, isForFamily }: BackupImport): VNode {
  const text = transfersText();
  const { move } = schoolText();
  const [bringsBackDeleted, setBringsBackDeleted] = useState(false);
  const [takesDeletions, setTakesDeletions] = useState(false);
  const [home] = useState(mainHome);
  const { madeAt, students: offered, deletedThere } = useMemo(() => previewOf(home, backups), [backups]);
  const everyone = offered.map(({ student }) => student);
  const [chosenIds, setChosenIds] = useState(() => everyone.filter(isInClassHere).map(({ id }) => id));
  const students = useMemo(
    () => (isMove ? offered.filter(({ student }) => chosenIds.includes(student.id)) : offered),
    [offered, chosenIds],
  );
  const list = useMemo(() => <StudentList students={students} />, [students]);
  const deletedHere = students.filter(({ isDeletedHere }) => isDeletedHere).length;

  function restore(): void {
    const teacher = schoolClient.teacher.peek();
    const choices = { bringsBackDeleted, takesDeletions };
    const chosen = students.map(({ student }) => student);
    if (isForFamily) takeAsFamily(chosen);
    runJob('saving', async (onProgress) => {
      if (teacher?.home !== home) await restoreBackups(home, backups, choices, onProgress);
      else if (isMove) await moveToSchool(schoolClient, teacher, chosen, choices, onProgress);
      else await restoreAtSchool(teacher, backups, choices, onProgress);
      if (isMove) await schoolClient.refresh().then(() => void syncNow());
      requestLastingStorage();
      notify(isMove ? move.done({ count: chosen.length }) : text.restored({ count: backups.length }));
      closeImport();
    });
  }

  return (
    <Section
      title={isMove ? move.title : text.backupOf({ count: backups.length, date: dateText(madeAt) })}
      takesFocus
    >
      <p class="soft">{isMove ? move.how : text.mergeNote}</p>
      {isMove && <MoveChoice students={everyone} chosenIds={chosenIds} onChange={setChosenIds} />}
      {(students.length > 0 || !isMove) && list}
      {deletedHere > 0 && (
        <Toggle
          label={text.bringBack({ count: deletedHere })}
          checked={bringsBackDeleted}
          onChange={setBringsBackDeleted}
        />
      )}
      {deletedThere.length > 0 && (
        <Toggle
          label={text.deleteHereToo({ names: deletedThere.map(fullName).join(', ') })}
          checked={takesDeletions}
          onChange={setTakesDeletions}
        />
      )}
      <ConfirmOrCancel
        label={isMove ? move.confirm : text.restoreNow}
        testId="confirm-import"
        disabled={job.value !== null || (isMove && students.length === 0)}
        onCancel={closeImport}
        onConfirm={restore}
      />
    </Section>
  );
}
