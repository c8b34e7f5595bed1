import { changeOf } from '../record/change';
import { applyChanges, erase } from './apply';
import type { Writing } from './database';
import { readRecords } from './log';
import { removeRecords } from './removal';
import { readRoundChanges } from './rounds';

/** Makes these pilots' rounds and voyage the student's own, and removes the pilots. A child cannot push a join. */
export async function adoptPilots(
  transaction: Writing,
  pilotIds: readonly string[],
  studentId: string,
): Promise<void> {
  const voyages = (await readRecords(transaction, 'voyage')).filter(({ owner }) => pilotIds.includes(owner));
  const moved = [...(await readRoundChanges(transaction, pilotIds)), ...voyages];
  await erase(transaction, pilotIds);
  await removeRecords(
    transaction,
    pilotIds.map((id) => ({ kind: 'student', owner: id, id })),
  );
  await applyChanges(
    transaction,
    moved.map(({ kind, id, body }) => changeOf(kind, studentId, id, body)),
  );
}
