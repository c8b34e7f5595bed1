import { changeOf, type Change } from '../record/change';
import { mergeAll } from '../record/merge';
import type { Round } from '../record/round';
import { roundOf, salvageRound } from '../record/salvage';
import { rangeOf, read, type Reading } from './database';
import { directory } from './memory';
import { waitingChanges } from './waiting';

/** The student who stands for this one, and the ids under which their rounds are stored. */
export function standIn(studentId: string): { readonly id: string; readonly ids: readonly string[] } {
  return directory.peek().byId.get(studentId) ?? { id: studentId, ids: [studentId] };
}

export async function readRoundChanges(transaction: Reading, ids: readonly string[]): Promise<Change[]> {
  const store = transaction.objectStore('rounds');
  const found = ids.map(async (id) => {
    const [keys, bodies] = await Promise.all([store.getAllKeys(rangeOf(id)), store.getAll(rangeOf(id))]);
    return keys.map(([, roundId], index) =>
      changeOf('round', id, roundId, salvageRound(id, roundId, bodies[index])),
    );
  });
  return (await Promise.all(found)).flat();
}

export function waitingRounds(ids: readonly string[]): Change[] {
  return waitingChanges().filter(({ kind, owner }) => kind === 'round' && ids.includes(owner));
}

/** A round of which nothing can be read is passed over. */
export function roundsIn(changes: readonly Change[]): Round[] {
  return changes.map(({ body }) => roundOf(body)).filter(({ answers, shown }) => answers.length > 0 || shown);
}

/** With the answers that are still waiting for the disk. */
export async function allRounds(studentId: string): Promise<Round[]> {
  const { ids } = standIn(studentId);
  const waiting = waitingRounds(ids);
  return roundsIn(
    mergeAll([...(await read((transaction) => readRoundChanges(transaction, ids))), ...waiting]),
  );
}
