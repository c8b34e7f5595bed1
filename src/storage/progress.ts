import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { emptySummary, withRound, type Summary } from '../learning/summary';
import { changeOf, type Change } from '../record/change';
import type { Round } from '../record/round';
import { isGuest } from './current';
import { onRoundsChanged } from './log';
import { loadApply, submit } from './outbox';
import { readOrWarn, saveProblem } from './save-state';
import { standIn } from './rounds';
import { fetchDerived } from './summaries';

const summaries = new Map<string, Signal<Summary>>();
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
  // A database that does not answer must not hold up a round. Its return counts as a change of rounds.
  if (isGuest(studentId) || saveProblem.peek() === 'unavailable') return;
  const savesBefore = saveCount;
  await readOrWarn(async () => {
    // A round's first answer must not wait for a download.
    const [stored] = await Promise.all([fetchDerived(studentId), loadApply()]);
    if (saveCount === savesBefore) summary.value = stored.summary;
    else await loadSummary(studentId);
  });
}

onRoundsChanged((changed) => {
  for (const studentId of summaries.keys())
    if (!changed || standIn(studentId).ids.some((id) => changed.has(id))) void loadSummary(studentId);
});

/** Saves a round's next revision, along with its `student`'s records. A guest's stays in memory. */
export function saveRound(round: Round, earlier: Round | undefined, student: readonly Change[]): void {
  const summary = cached(round.studentId);
  summary.value = withRound(summary.peek(), round, earlier, Date.now()).summary;
  if (isGuest(round.studentId)) return;
  saveCount++;
  submit([...student, changeOf('round', round.studentId, round.id, round)]);
}
