import type { Teacher } from './caller';
import type { Database } from './database/tables';
import { Refused } from './refused';

export async function classIdsOf(db: Database, teacherId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('classTeacher')
    .select('classId')
    .where('teacherId', '=', teacherId)
    .execute();
  return rows.map(({ classId }) => classId);
}

/** Refuses unless the teacher has every one of these classes, as the administrator always does. */
export async function requireClasses(
  db: Database,
  teacher: Teacher,
  classIds: readonly string[],
): Promise<void> {
  if (teacher.role === 'admin') return;
  const own = await classIdsOf(db, teacher.teacherId);
  if (!classIds.every((id) => own.includes(id))) throw new Refused('forbidden', 'That is not your class.');
}
