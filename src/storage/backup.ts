import { startBackup } from '../classroom/backup/writer';
import { audiencesOf } from '../classroom/given-assignments';
import { Refusal } from '../classroom/refusal';
import { groupBy } from '../core/lists';
import { NOBODY, type Change } from '../record/change';
import { mergeAll } from '../record/merge';
import { valuesOf, type Edits } from '../record/edits';
import type { Student } from '../record/student';
import { startPacing, type OnProgress } from '../system/pacing';
import { read, type Reading } from './database';
import { catchUp, deviceId, readRecords, wasCleared } from './log';
import { directory, KINDS, recordsOf } from './memory';
import { readRoundChanges } from './rounds';
import { waitingChanges } from './waiting';

export interface Backup {
  readonly pieces: readonly Uint8Array[];
  /** Storage could not be read, so the file holds only what was in memory. */
  readonly isPartial: boolean;
}

const CHANGES_AT_ONCE = 20;

/** What no student owns and these students need: their classes, and the assignments that reach them. */
function concerns(chosen: readonly Student[]): (change: Change) => boolean {
  const wanted = new Set<unknown>(
    chosen.flatMap((student) => [...student.classIds, ...audiencesOf(student)]),
  );
  return ({ kind, id, body }) => wanted.has(kind === 'assignment' ? valuesOf(body as Edits).audience : id);
}

/** Of the chosen students, or with none chosen, of everything. */
export async function makeBackup(
  chosen: readonly Student[] | undefined,
  onProgress: OnProgress,
): Promise<Backup> {
  const pace = startPacing(onProgress);
  const writer = startBackup(Date.now());
  const [startedOn, hadWritten] = [deviceId(), directory.peek().byId.size > 0];
  let isPartial = false;
  function orMemory(
    work: (transaction: Reading) => Promise<Change[]>,
    inMemory: Change[],
  ): Promise<Change[]> {
    return read(work).catch(() => {
      isPartial = true;
      return inMemory;
    });
  }

  const waiting = waitingChanges();
  const remembered = KINDS.flatMap(recordsOf);
  const byOwner = groupBy([...(await orMemory(readRecords, remembered)), ...waiting], ({ owner }) => owner);
  const shared = mergeAll(byOwner.get(NOBODY) ?? []);
  byOwner.delete(NOBODY);
  writer.add(chosen ? shared.filter(concerns(chosen)) : shared);
  const owners = chosen?.flatMap(({ ids }) => ids) ?? [...byOwner.keys()];
  for (const [index, owner] of owners.entries()) {
    const rounds = await orMemory((transaction) => readRoundChanges(transaction, [owner]), []);
    const changes = mergeAll([...(byOwner.get(owner) ?? []), ...rounds]);
    for (let start = 0; start < changes.length; start += CHANGES_AT_ONCE) {
      writer.add(changes.slice(start, start + CHANGES_AT_ONCE));
      await pace(index / owners.length);
    }
  }

  await catchUp().catch(() => (isPartial = true));
  const isHollow = byOwner.size === 0 || (hadWritten && deviceId() !== startedOn);
  if (wasCleared.peek() && isHollow) throw new Refusal('cleared');
  return { pieces: writer.finish(), isPartial };
}
