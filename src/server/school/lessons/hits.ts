import { groupBy, itemAt, unique } from '../../../core/lists';
import { sum } from '../../../core/numbers';
import type { Change } from '../../../record/change';
import { roundOf } from '../../../record/salvage';
import { hitsIn, strike } from '../../../school/lesson/fight';
import type { LessonTables } from '../database/lessons';
import type { Database } from '../database/tables';

type Pilot = LessonTables['lessonPilot'];

export async function addPilots(db: Database, pilots: readonly Pilot[]): Promise<void> {
  await db
    .insertInto('lessonPilot')
    .values(pilots.map(({ lessonId, studentId }) => ({ lessonId, studentId })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A row for each of these students and each of these lessons that is their class's. */
function lessonsOpenTo(db: Database, claims: readonly Pilot[]) {
  return db
    .selectFrom('student')
    .innerJoin('student as leader', 'leader.id', 'student.leaderId')
    .innerJoin('lessonClass', 'lessonClass.classId', 'leader.classId')
    .innerJoin('lesson', 'lesson.id', 'lessonId')
    .select(['student.id as studentId', 'lessonId', 'startedAt', 'endsAt', 'hits', 'damage'])
    .where('student.id', 'in', unique(claims.map(({ studentId }) => studentId)))
    .where('lessonId', 'in', unique(claims.map(({ lessonId }) => lessonId)))
    .execute();
}

/**
 * Counts the hits in rounds that name a lesson, also after its end. It is given each stored change once, as merged,
 * inside the transaction that stores it. Those take turns, so no count is raced.
 */
export async function countHits(db: Database, stored: readonly Change[]): Promise<void> {
  const claims = stored.flatMap(({ kind, owner, id, body }) =>
    kind === 'round' && typeof body.lesson === 'string' && /^\w{1,64}$/.test(body.lesson)
      ? [{ studentId: owner, roundId: id, lessonId: body.lesson, hits: hitsIn(roundOf(body)) }]
      : [],
  );
  if (claims.length === 0) return;
  const open = await lessonsOpenTo(db, claims);
  const counted = await db
    .selectFrom('lessonRound')
    .selectAll()
    .where('roundId', 'in', unique(claims.map(({ roundId }) => roundId)))
    .execute();
  const rounds = claims.flatMap((round) => {
    const isTheirs = (row: Pilot): boolean => row.studentId === round.studentId;
    const lesson = open.find((row) => isTheirs(row) && row.lessonId === round.lessonId);
    const before = counted.find((row) => isTheirs(row) && row.roundId === round.roundId);
    const added = round.hits - (before?.hits ?? 0);
    return lesson && (added > 0 || !before) ? [{ round, lesson, added, isNew: !before }] : [];
  });
  if (rounds.length === 0) return;

  await db
    .insertInto('lessonRound')
    .values(rounds.map(({ round }) => round))
    .onConflict((conflict) =>
      conflict.columns(['roundId', 'studentId']).doUpdateSet((row) => ({ hits: row.ref('excluded.hits') })),
    )
    .execute();
  const newcomers = rounds.flatMap(({ round, isNew }) => (isNew ? round : []));
  if (newcomers.length > 0) await addPilots(db, newcomers);
  for (const [id, own] of groupBy(rounds, ({ round }) => round.lessonId)) {
    const { lesson } = itemAt(own, 0);
    const now = Date.now();
    const hits = sum(own.map(({ added }) => added));
    const score = strike(lesson, hits, Math.max(0, now - lesson.startedAt), lesson.endsAt - now);
    await db.updateTable('lesson').set(score).where('id', '=', id).execute();
  }
}
