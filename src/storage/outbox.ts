import { signal } from '@preact/signals';
import type { Change } from '../record/change';
import { mergeAll } from '../record/merge';
import { PATIENCE_MS, transact } from './database';
import { catchUp, skipOwn, tellRoundsChanged } from './log';
import { isDeleted, remember } from './memory';
import { tellOtherTabs } from './other-tabs';
import { fail, hasUnsaved, saveProblem, saveProblemOf, stopRetrying, warn } from './save-state';
import { copyWaiting, dropWaiting, setWaiting, waitingChanges } from './waiting';

/** Rises each time that this tab has put changes of its own on disk. */
export const writeCount = signal(0);

let flushing: Promise<void> | undefined;

/** It brings the learning code, which the form for a new student does without until it saves. */
export const loadApply = (): Promise<typeof import('./apply')> => import('./apply');

async function write(changes: readonly Change[]): Promise<void> {
  const { applyChanges, erase } = await loadApply();
  const deleted = changes.flatMap(({ kind, id }) => (kind === 'deletion' && isDeleted(id) ? id : []));
  const apply = () => transact((transaction) => applyChanges(transaction, changes));
  const { before, after, rebuilt } = await apply().catch(async (error: unknown) => {
    if (saveProblemOf(error) !== 'full' || deleted.length === 0) throw error;
    // A full disk refuses even the small note of a deletion, until erasing alone has made room.
    await transact((transaction) => erase(transaction, deleted));
    return apply();
  });
  dropWaiting(changes);
  writeCount.value++;
  tellOtherTabs();
  if (!skipOwn(before, after)) await catchUp();
  else if (rebuilt.size > 0) tellRoundsChanged(rebuilt);
}

async function writeWaiting(): Promise<void> {
  stopRetrying();
  // After a failure, even an empty write shows whether storage is back.
  let mustTry = saveProblem.peek() !== null;
  try {
    for (; mustTry || waitingChanges().length > 0; mustTry = false) {
      const stall = setTimeout(warn, PATIENCE_MS, 'unavailable');
      await write(waitingChanges()).finally(() => clearTimeout(stall));
      if (!saveProblem.peek()) continue;
      await catchUp();
      saveProblem.value = null;
      tellRoundsChanged();
    }
    hasUnsaved.value = false;
  } catch (error) {
    fail(error);
  }
  flushing = undefined;
}

/** Resolves once all that is waiting has been tried. */
export function flush(): Promise<void> {
  return (flushing ??= Promise.resolve().then(writeWaiting));
}

/** Shows the changes at once, and keeps trying until they are on disk, all together. */
export function submit(changes: readonly Change[]): void {
  remember(changes);
  setWaiting(mergeAll([...waitingChanges(), ...changes]));
  dropWaiting(waitingChanges().filter(({ owner }) => isDeleted(owner)));
  // At once, since a page that is left may get no time to do it.
  copyWaiting();
  hasUnsaved.value = true;
  void flush();
}

/** For a teacher's large actions, which show only once they are on disk, and otherwise throw. */
export async function commit(changes: () => Iterable<Change>): Promise<void> {
  const [{ applyChanges }] = await Promise.all([loadApply(), flush()]);
  await transact((transaction) => applyChanges(transaction, changes()));
  writeCount.value++;
  tellOtherTabs();
  await catchUp();
}
