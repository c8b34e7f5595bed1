import { read, RELEASE_1_STORES } from './database';
import { catchUp } from './log';
import { readOrWarn, saveProblem } from './save-state';
import { copiesLeft } from './waiting';

const loadTakeOver = () => import('./take-over');

/** Fills memory, and finishes what an earlier page or release has left. */
export async function openRecord(): Promise<void> {
  let isOpen = false;
  await readOrWarn(async () => {
    const [counts] = await Promise.all([
      read((transaction) =>
        Promise.all(RELEASE_1_STORES.map((name) => transaction.objectStore(name).count())),
      ),
      catchUp(),
    ]);
    if (counts.some(Boolean)) await (await loadTakeOver()).migrateRelease1();
    isOpen = true;
  });
  if (copiesLeft().length > 0)
    await loadTakeOver().then(({ takeOverCopies }) => takeOverCopies(), console.error);
  if (isOpen) return;
  const stopWatching = saveProblem.subscribe((problem) => {
    if (!problem) queueMicrotask(() => (stopWatching(), void openRecord()));
  });
}
