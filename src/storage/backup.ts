import type { BackupItem } from '../classroom/backup/format';
import { startBackup } from '../classroom/backup/writer';
import { isGroup, reaches } from '../classroom/postings';
import type { Report } from '../classroom/report';
import { mergeRounds, type Round } from '../record/round';
import type { Student } from '../record/student';
import { withDatabase } from './database';
import { startPacing, type OnProgress } from '../system/pacing';
import { loadPostings, postings } from './postings';
import { unsavedRounds } from './progress';
import { fetchReports } from './reports';
import { students } from './students';
import { readRounds } from './summaries';

function storedRounds(studentId: string): Promise<Round[]> {
  return withDatabase((database) => readRounds(database.transaction('rounds').store, studentId));
}

/** With the answers that are still waiting for the disk. */
export async function allRounds(studentId: string, read = storedRounds): Promise<Round[]> {
  const waiting = unsavedRounds(studentId);
  const rounds = new Map((await read(studentId)).map((round) => [round.id, round]));
  for (const round of waiting) rounds.set(round.id, mergeRounds(round, rounds.get(round.id) ?? round));
  return [...rounds.values()];
}

export interface Backup {
  readonly pieces: readonly Uint8Array[];
  /** Storage could not be read, so the file holds only what was in memory. */
  readonly isPartial: boolean;
}

const ROUNDS_AT_ONCE = 20;

export async function makeBackup(chosen: readonly Student[], onProgress: OnProgress): Promise<Backup> {
  const pace = startPacing(onProgress);
  const writer = startBackup(Date.now());
  let isPartial = false;
  function orNothing<T>(reading: Promise<T>, nothing: T): Promise<T> {
    return reading.catch(() => {
      isPartial = true;
      return nothing;
    });
  }

  await loadPostings();
  const reports = await orNothing(fetchReports(), new Map<string, Report>());
  for (const [index, student] of chosen.entries()) {
    const rounds = await allRounds(student.id, (id) => orNothing(storedRounds(id), []));
    const report = reports.get(student.id);
    const items: BackupItem[] = [
      { student },
      ...rounds.map((round) => ({ round })),
      ...(report ? [{ report }] : []),
    ];
    for (let start = 0; start < items.length; start += ROUNDS_AT_ONCE) {
      writer.add(items.slice(start, start + ROUNDS_AT_ONCE));
      await pace(index / chosen.length);
    }
  }
  const ids = new Set(chosen.map(({ id }) => id));
  const isEverything = chosen.length === students.peek().length;
  const kept = postings
    .peek()
    .filter((posting) =>
      isGroup(posting.audience)
        ? isEverything || chosen.some((student) => reaches(posting, student))
        : ids.has(posting.audience),
    );
  writer.add(kept.map((posting) => ({ posting })));
  return { pieces: writer.finish(), isPartial };
}
