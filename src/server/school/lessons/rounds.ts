import type { Round } from '../../../record/round';
import type { Database } from '../database/tables';
export async function roundsIn(_db: Database, _lessonId: string): Promise<Round[]> {
  return [];
}
