import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { OPERATIONS } from '../arithmetic/modes';
import { emptySummary, rebuildSummary, withRound, type Summary } from '../learning/summary';
import { salvageRound, type Round } from '../record/round';
import { onStoredChange } from './changes';
import { isGuest } from './current';
import type { Writing } from './database';
import { enqueue, readOrWarn, saveProblem } from './outbox';
import { isDeleted, students } from './students';
import { fetchSummary, readRounds, readSummary, writeSummary } from './summaries';

const summaries = new Map<string, Signal<Summary>>();
const unsaved = new Map<string, Round>();
let saveCount = 0;

function cached(studentId: string): Signal<Summary> {
  const summary = summaries.get(studentId) ?? signal<Summary>(emptySummary());
  summaries.set(studentId, summary);
  return summary;
}

/** Empty until `loadSummary` has resolved. It holds an answer at once, before the disk does. */
export function summaryOf(studentId: string): ReadonlySignal<Summary> {
  return cached(studentId);
}

export async function loadSummary(studentId: string): Promise<void> {
  const summary = cached(studentId);
  // A database that does not answer must not hold up a round. Its return counts as a stored change.
  if (isGuest(studentId) || saveProblem.peek() === 'unavailable') return;
  const savesBefore = saveCount;
  await readOrWarn(async () => {
    const stored = await fetchSummary(studentId, unsavedRounds(studentId));
    if (saveCount === savesBefore) summary.value = stored;
    else await loadSummary(studentId);
  });
}

onStoredChange(() => summaries.forEach((_, studentId) => void loadSummary(studentId)));

const knownStudent = (studentId: string) => students.peek().find(({ id }) => id === studentId);

/** A browser may empty the database under an open page. Without their student, rounds would be out of reach. */
async function restoreIfWiped(transaction: Writing, studentId: string): Promise<void> {
  const store = transaction.objectStore('students');
  const student = knownStudent(studentId);
  if (student && (await store.count(studentId)) === 0) await store.put(student, studentId);
}

/** Works from what is stored, not from memory, so that two tabs add up and a repeat changes nothing. */
async function writeRound(transaction: Writing, round: Round): Promise<void> {
  const { studentId } = round;
  if (await isDeleted(transaction, studentId)) return;
  await restoreIfWiped(transaction, studentId);
  const rounds = transaction.objectStore('rounds');
  const earlier = salvageRound(await rounds.get([studentId, round.id]));
  if (earlier && earlier.revision >= round.revision) return;

  const parts = ['totals' as const, ...OPERATIONS];
  const stored = await readSummary(transaction.objectStore('summaries'), studentId, parts);
  const next = stored && withRound(stored, round, earlier, Date.now());
  await rounds.put(round, [studentId, round.id]);
  if (next?.isExact) await writeSummary(transaction, studentId, next.summary, parts);
  else
    await writeSummary(
      transaction,
      studentId,
      rebuildSummary(await readRounds(rounds, studentId), Date.now()),
    );
}

/** Saves a round's next revision. A guest's stays in memory. */
export function saveRound(round: Round, earlier: Round | undefined): void {
  const summary = cached(round.studentId);
  summary.value = withRound(summary.peek(), round, earlier, Date.now()).summary;
  if (isGuest(round.studentId)) return;
  saveCount++;
  unsaved.set(round.id, round);
  async function write(transaction: Writing): Promise<void> {
    transaction.addEventListener(
      'complete',
      () => unsaved.get(round.id) === round && unsaved.delete(round.id),
    );
    await writeRound(transaction, round);
  }
  enqueue(`round/${round.studentId}/${round.id}`, write, {
    ...round,
    student: knownStudent(round.studentId),
  });
}

/** Rounds that are still waiting for the disk. A backup must hold them too. */
export function unsavedRounds(studentId: string): Round[] {
  return [...unsaved.values()].filter((round) => round.studentId === studentId);
}
