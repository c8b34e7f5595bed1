import { sortedBy, unique } from '../../../core/lists';
import { keyOf, saysDeleted, type Change } from '../../../record/change';
import type { Edits } from '../../../record/edits';
import { mergeChanges } from '../../../record/merge';
import type { ReplyOf } from '../../../school/route';
import { MAX_RECORD_BYTES, type Mark, type push } from '../../../school/routes/sync';
import { feedOf, isStudentFeed, studentIdOf } from '../../../school/sync/feeds';
import type { Objection } from '../../../school/objections';
import { judge, type Reach } from '../../../school/sync/rights';
import type { Caller, Teacher } from '../caller';
import type { Database } from '../database/tables';
import { countHits } from '../lessons/hits';
import { claimUnseen, reachOf, readCustody, type Custody } from './custody';
import { advanceHead, lockHead, lostMarkTest } from './marks';
import { readRecords, writeRecords, type Held } from './records';
import { deletionKey, updateRoster } from './roster';

export interface Push {
  readonly writer: Caller<'student'> | Teacher;
  readonly source: string;
  readonly mark?: Mark;
  /** Undefined in the place of one that could not be read. */
  readonly changes: readonly (Change | undefined)[];
}

export type Receipt = ReplyOf<typeof push>;

/** What one transaction has read, and is going to write. */
interface Draft {
  readonly custody: ReadonlyMap<string, Custody>;
  readonly stored: ReadonlyMap<string, Held>;
  readonly written: Map<string, Held>;
  readonly moved: string[];
}

function isDeleted({ custody, written }: Draft, studentId: string): boolean {
  const deletion = written.get(deletionKey(studentId));
  return deletion ? saysDeleted(deletion.change.body as Edits) : (custody.get(studentId)?.isDeleted ?? false);
}

function take(draft: Draft, { writer, source }: Push, reach: Reach, change: Change): Objection | undefined {
  const isTeacher = writer.role !== 'student';
  // There is nothing to erase, and a note of it would let a teacher bar an id that another has yet to send.
  const deletesNobody =
    change.kind === 'deletion' && saysDeleted(change.body as Edits) && !draft.custody.has(change.id);
  if (isTeacher && deletesNobody) return undefined;
  if (reach.hasStudent(change.owner) && isDeleted(draft, change.owner)) return undefined;

  const key = keyOf(change);
  const held = draft.written.get(key) ?? draft.stored.get(key);
  const { taken, objection } = judge(writer, reach, change, held);
  if (!taken) return objection;
  const merged = mergeChanges(held?.change, taken);
  const json = JSON.stringify(merged);
  if (json === held?.json) return objection;
  if (Buffer.byteLength(json) > MAX_RECORD_BYTES) return 'too-large';
  draft.written.set(key, {
    change: merged,
    json,
    feed: held?.feed ?? feedOf(merged, isTeacher ? writer.teacherId : ''),
    source: !held || held.source === source ? source : '',
    isTeachers: isTeacher || (held?.isTeachers ?? false),
  });
  if (taken.kind === 'student' && (taken.body.classId || taken.body.joinedTo)) draft.moved.push(taken.id);
  return objection;
}

function takeAll(draft: Draft, pushed: Push, reach: Reach): Receipt['refused'] {
  const deletionsFirst = sortedBy([...pushed.changes.entries()], ([, change]) =>
    Number(change?.kind !== 'deletion'),
  );
  return deletionsFirst.flatMap(([index, change]) => {
    const objection = change ? take(draft, pushed, reach, change) : 'unreadable';
    return objection ? { index, objection } : [];
  });
}

function studentsNamedIn(changes: readonly Change[]): string[] {
  const named = changes.flatMap((change) => [
    studentIdOf(change),
    change.kind === 'student' ? (change.body as Edits).joinedTo?.[1] : undefined,
  ]);
  return unique(named).filter((id): id is string => typeof id === 'string' && isStudentFeed(id));
}

/** In a transaction. `pushes` are one teacher's, which may change who has whom, or any number of children's. */
export async function storePushes(db: Database, pushes: readonly Push[]): Promise<Receipt[]> {
  let mark = await lockHead(db);
  const isLost = await lostMarkTest(
    db,
    pushes.map((one) => one.mark),
  );
  const changes = pushes.flatMap((one) =>
    isLost(one.mark) ? [] : one.changes.filter((change) => change !== undefined),
  );
  const teacher = pushes.map(({ writer }) => writer).find((writer) => writer.role !== 'student');
  if (teacher) await claimUnseen(db, teacher, changes);
  const custody = await readCustody(db, studentsNamedIn(changes));
  const draft: Draft = {
    custody,
    stored: await readRecords(db, changes.map(keyOf)),
    written: new Map(),
    moved: [],
  };

  const refusals: Receipt['refused'][] = [];
  for (const one of pushes)
    refusals.push(isLost(one.mark) ? [] : takeAll(draft, one, await reachOf(db, one.writer, custody)));

  if (draft.written.size > 0) {
    const merged = [...draft.written.values()].map(({ change }) => change);
    await writeRecords(db, draft.written, mark.number);
    await updateRoster(db, { changes: merged, custody, teacherId: teacher?.teacherId, moved: draft.moved });
    await countHits(db, merged);
    mark = await advanceHead(db, mark.number + merged.length);
  }
  return pushes.map((one, index) => ({ mark, isRestored: isLost(one.mark), refused: refusals[index] ?? [] }));
}
