import { saysDeleted } from '../../../record/change';
import type { Edits } from '../../../record/edits';
import { findDeleted, pull, push } from '../../../school/routes/sync';
import { readChange } from '../../../school/sync/read-change';
import { handle, type Handler } from '../handler';
import { lessonNews } from '../lessons/latest';
import type { School } from '../school';
import { startCommitting } from '../sync/group-commit';
import { readPage } from '../sync/read-page';
import { readChanges } from '../sync/records';
import { deletionKey } from '../sync/roster';
import { childsView, teachersView } from '../sync/views';

export function syncHandlers({ db }: School): Handler[] {
  const commit = startCommitting(db);
  return [
    handle(push, ({ caller, body }) =>
      commit({ ...body, writer: caller, changes: body.changes.map(readChange) }),
    ),

    handle(pull, async ({ caller, body }) => {
      if (caller.role !== 'student') return readPage(db, await teachersView(db, caller), body);
      const page = await readPage(db, await childsView(db, caller), body);
      return { ...page, lesson: await lessonNews(db, caller.classId) };
    }),

    handle(findDeleted, async ({ body }) => {
      const deletions = await readChanges(db, body.studentIds.map(deletionKey));
      return { deletions: deletions.filter((deletion) => saysDeleted(deletion.body as Edits)) };
    }),
  ];
}
