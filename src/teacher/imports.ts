import { signal } from '@preact/signals';
import { isBackup, isServerBackup, LARGEST_BACKUP_BYTES } from '../classroom/backup/format';
import { Refusal } from '../classroom/refusal';
import { readBytes } from '../platform/files';
import { homes } from '../storage/page';
import { checkBackup, type CheckedBackup } from '../storage/restore';
import { backupOf } from '../sync/move';
import type { OnProgress } from '../system/pacing';
import { runJob } from './jobs';
import type { RosterImport } from './roster/open-roster';

export interface BackupImport {
  readonly backups: readonly CheckedBackup[];
  /** This is a move: the one backup is of the device's own home, and the teacher ticks who goes to the school. */
  readonly isMove?: boolean;
  /** A parent is bringing their children here, so a class that the file names is not this device's. */
  readonly isForFamily?: boolean;
}

/** What has been read and is waiting for the teacher's yes. */
export const pendingImport = signal<RosterImport | BackupImport | null>(null);

export function closeImport(): void {
  pendingImport.value = null;
}

export function openMove(): void {
  runJob('reading', async (onProgress) => {
    pendingImport.value = { backups: [await backupOf(homes.own, undefined, onProgress)], isMove: true };
  });
}

/** Reads backups for a preview. If one file is refused, none is restored, and the message names it. */
export function openBackups(files: readonly File[], { isForFamily = false } = {}): void {
  let fileName: string | undefined;
  async function read(onProgress: OnProgress): Promise<void> {
    closeImport();
    const backups: CheckedBackup[] = [];
    let size = 0;
    for (const [index, file] of files.entries()) {
      fileName = file.name;
      if ((size += file.size) > LARGEST_BACKUP_BYTES) throw new Refusal('backupTooLarge');
      const start = await readBytes(file.slice(0, 4000));
      if (isServerBackup(start)) throw new Refusal('isServerBackup');
      const bytes = isBackup(start) ? await readBytes(file) : start;
      backups.push(await checkBackup(bytes, (share) => onProgress((index + share) / files.length)));
    }
    pendingImport.value = { backups, isForFamily };
  }
  if (files.length > 0) runJob('reading', read, () => fileName);
}
