import { readBackup } from '../classroom/backup/reader';
import { rebuildSummary } from '../learning/summary';
import { mergeRounds, type Round } from '../record/round';
import type { Student } from '../record/student';
import { admitStudent, commit } from './bulk';
import { withDatabase, type Writing } from './database';
import { startPacing, type OnProgress } from '../system/pacing';
import { writePosting } from './postings';
import { writeReport } from './reports';
import { isDeleted } from './students';
import { readRounds, writeSummary } from './summaries';

export interface BackupPreview {
  readonly madeAt: number;
  readonly students: readonly { student: Student; answers: number; wasDeleted: boolean }[];
}

/** Checks the whole file, and changes nothing. */
export async function previewBackup(file: Uint8Array, onProgress: OnProgress): Promise<BackupPreview> {
  const pace = startPacing(onProgress);
  const found: { student: Student; answers: number }[] = [];
  let madeAt = 0;
  for (const step of readBackup(file)) {
    const last = found[found.length - 1];
    if ('student' in step.item) found.push({ student: step.item.student, answers: 0 });
    if ('round' in step.item && last) last.answers += step.item.round.answers.length;
    madeAt = step.madeAt;
    await pace(step.share);
  }
  const deleted = new Set(await withDatabase((database) => database.getAllKeys('deleted')));
  return { madeAt, students: found.map((one) => ({ ...one, wasDeleted: deleted.has(one.student.id) })) };
}

/** Merges one student's rounds, holding only that student's in memory. */
async function startMerging(transaction: Writing, studentId: string) {
  const store = transaction.objectStore('rounds');
  const rounds = new Map((await readRounds(store, studentId)).map((round) => [round.id, round]));
  let hasChanged = false;
  return {
    studentId,
    async add(round: Round): Promise<void> {
      const held = rounds.get(round.id);
      if (held && mergeRounds(held, round) === held) return;
      rounds.set(round.id, round);
      hasChanged = true;
      await store.put(round, [studentId, round.id]);
    },
    async finish(): Promise<void> {
      if (hasChanged)
        await writeSummary(transaction, studentId, rebuildSummary([...rounds.values()], Date.now()));
    },
  };
}

/**
 * One transaction, so a failure anywhere changes nothing. Timers would end the transaction: it is the
 * waiting for each request that lets the page draw.
 */
export function restoreBackup(
  file: Uint8Array,
  bringsBackDeleted: boolean,
  onProgress: OnProgress,
): Promise<void> {
  return commit(async (transaction) => {
    let merging: Awaited<ReturnType<typeof startMerging>> | undefined;
    for (const { item, share } of readBackup(file)) {
      if ('round' in item) await merging?.add(item.round);
      else if ('posting' in item) await writePosting(transaction, item.posting);
      else if ('student' in item) {
        onProgress(share);
        await merging?.finish();
        const staysDeleted = !bringsBackDeleted && (await isDeleted(transaction, item.student.id));
        if (!staysDeleted) await admitStudent(transaction, item.student);
        merging = staysDeleted ? undefined : await startMerging(transaction, item.student.id);
      } else if (merging) await writeReport(transaction, merging.studentId, item.report);
    }
    await merging?.finish();
  });
}
