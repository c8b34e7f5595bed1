import { signal } from '@preact/signals';
import { isBackup, LARGEST_BACKUP_BYTES } from '../../../classroom/backup/format';
import { Refusal } from '../../../classroom/refusal';
import { readBytes } from '../../../platform/files';
import { previewBackup, type BackupPreview } from '../../../storage/restore';
import { runJob } from '../jobs';
import type { RosterImport } from '../roster/open-roster';

export interface BackupImport {
  readonly bytes: Uint8Array;
  readonly preview: BackupPreview;
}

/** What has been read and is waiting for the teacher's yes. */
export const pendingImport = signal<RosterImport | BackupImport | null>(null);

export function closeImport(): void {
  pendingImport.value = null;
}

export function openBackup(file: File): void {
  runJob(
    'reading',
    async (onProgress) => {
      closeImport();
      const start = await readBytes(file.slice(0, 4000));
      if (file.size > LARGEST_BACKUP_BYTES) throw new Refusal('backupTooLarge');
      const bytes = isBackup(start) ? await readBytes(file) : start;
      pendingImport.value = { bytes, preview: await previewBackup(bytes, onProgress) };
    },
    file.name,
  );
}
