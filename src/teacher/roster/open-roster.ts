import { signal } from '@preact/signals';
import type { Roster } from '../../classroom/roster/file';
import { readBytes } from '../../platform/files';
import { runJob } from '../jobs';
import { closeImport, pendingImport } from '../imports';

export interface RosterImport extends Roster {
  /** The file is kept so that it can be read again in another encoding. */
  readonly file?: File;
  readonly isReread?: boolean;
}

/** The pasted text outlives the box that shows it, so that cancelling the preview loses no typing. */
export const pastedNames = signal('');

/** The readers of spreadsheets and encodings are large and seldom needed, so they are a chunk of their own. */
const loadReader = () => import('../../classroom/roster/file');

export function openPastedNames(): void {
  runJob('reading', async () => {
    const { rosterOfText } = await loadReader();
    pendingImport.value = rosterOfText(pastedNames.peek());
  });
}

export function openRoster(file: File, encoding?: string): void {
  async function read(): Promise<void> {
    // A wrong choice of encoding leaves the preview open, for another try.
    if (!encoding) closeImport();

    const { rosterOfFile, LARGEST_ROSTER_BYTES } = await loadReader();
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = await readBytes(file.slice(0, LARGEST_ROSTER_BYTES + 1));
    pendingImport.value = {
      ...(await rosterOfFile(bytes, encoding)),
      file,
      isReread: encoding !== undefined,
    };
  }
  runJob('reading', read, file.name);
}
