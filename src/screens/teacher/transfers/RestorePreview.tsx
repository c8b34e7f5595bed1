import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { requestLastingStorage } from '../../../platform/install';
import { fullName } from '../../../record/names';
import { restoreBackup, type BackupPreview } from '../../../storage/restore';
import { students } from '../../../storage/students';
import { transfersText } from '../../../text/transfers';
import { notify } from '../../../ui/Notices';
import { Toggle } from '../../../ui/Toggle';
import { ConfirmOrCancel } from '../controls/buttons';
import { Section } from '../controls/Section';
import { dateText } from '../figures';
import { job, runJob } from '../jobs';
import { closeImport, type BackupImport } from './imports';
import { PreviewList, type PreviewRow } from './PreviewList';

function rowsOf(preview: BackupPreview): PreviewRow[] {
  const ids = new Set(students.peek().map(({ id }) => id));
  const names = new Set(students.peek().map(fullName));
  return preview.students.map(({ student, answers, wasDeleted }) => ({
    entry: student,
    detail: transfersText().answers({ count: answers }),
    standing: wasDeleted
      ? 'deleted'
      : ids.has(student.id)
        ? 'known'
        : names.has(fullName(student))
          ? 'namesake'
          : 'fresh',
  }));
}

export function RestorePreview({ bytes, preview }: BackupImport): VNode {
  const text = transfersText();
  const [bringsBack, setBringsBack] = useState(false);
  const list = useMemo(() => <PreviewList rows={rowsOf(preview)} />, [preview]);
  const deleted = preview.students.filter(({ wasDeleted }) => wasDeleted).length;

  function restore(): void {
    runJob('saving', async (onProgress) => {
      await restoreBackup(bytes, bringsBack, onProgress);
      requestLastingStorage();
      notify(text.restored);
      closeImport();
    });
  }

  return (
    <Section title={text.backupOf({ date: dateText(preview.madeAt) })} takesFocus>
      <p class="soft">{text.mergeNote}</p>
      {list}
      {deleted > 0 && (
        <Toggle label={text.bringBack({ count: deleted })} checked={bringsBack} onChange={setBringsBack} />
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
