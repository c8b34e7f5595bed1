import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { requestLastingStorage } from '../../../platform/install';
import { foldName, fullName } from '../../../record/names';
import { directory } from '../../../storage/memory';
import { previewOf, restoreBackups, type BackupPreview, type CheckedBackup } from '../../../storage/restore';
import { joinDetails } from '../../../text/details';
import { transfersText } from '../../../text/transfers';
import { notify } from '../../../ui/Notices';
import { Toggle } from '../../../ui/Toggle';
import { ConfirmOrCancel } from '../controls/buttons';
import { Section } from '../controls/Section';
import { dateText } from '../figures';
import { job, runJob } from '../jobs';
import { closeImport } from './imports';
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
      {countOf('namesake') > 0 && <p class="soft teacher-small">{text.namesakesCanJoin}</p>}
    </>
  );
}

export function RestorePreview({ backups }: { backups: readonly CheckedBackup[] }): VNode {
  const text = transfersText();
  const [bringsBackDeleted, setBringsBackDeleted] = useState(false);
  const [takesDeletions, setTakesDeletions] = useState(false);
  const { madeAt, students, deletedThere } = useMemo(() => previewOf(backups), [backups]);
  const list = useMemo(() => <StudentList students={students} />, [students]);
  const deletedHere = students.filter(({ isDeletedHere }) => isDeletedHere).length;

  function restore(): void {
    runJob('saving', async (onProgress) => {
      await restoreBackups(backups, { bringsBackDeleted, takesDeletions }, onProgress);
      requestLastingStorage();
      notify(text.restored({ count: backups.length }));
      closeImport();
    });
  }

  return (
    <Section title={text.backupOf({ count: backups.length, date: dateText(madeAt) })} takesFocus>
      <p class="soft">{text.mergeNote}</p>
      {list}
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
        label={text.restoreNow}
        testId="confirm-import"
        disabled={job.value !== null}
        onCancel={closeImport}
        onConfirm={restore}
      />
    </Section>
  );
}
