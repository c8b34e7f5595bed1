import { keyOf } from '../../../record/change';
import type { Round } from '../../../record/round';
import { roundOf } from '../../../record/salvage';
import type { Database } from '../database/tables';
import { readChanges } from '../sync/records';

/** Each as its student's, or the one's to whom that student has been joined. */
export async function roundsIn(db: Database, lessonId: string): Promise<Round[]> {
  const rows = await db
    .selectFrom('lessonRound')
    .innerJoin('student', 'student.id', 'studentId')
    .select(['studentId as owner', 'roundId as id', 'leaderId'])
    .where('lessonId', '=', lessonId)
    .orderBy('roundId')
    .execute();
  const leaders = new Map(rows.map(({ owner, leaderId }) => [owner, leaderId]));
  const changes = await readChanges(
    db,
    rows.map((row) => keyOf({ kind: 'round', ...row })),
  );
  return changes.map(({ owner, body }) => ({ ...roundOf(body), studentId: leaders.get(owner) ?? owner }));
}
