import { range } from '../../../core/numbers';
import { issueCards, listPictures, MAX_STUDENTS_AT_ONCE } from '../../../school/routes/students';
import { call, type Outcome } from '../../../sync/call';
import { syncNow } from '../../../sync/engine';
import { refused, teacherAccount } from '../../../sync/state';
import { dropCards, heldCards, holdCards, type HeldCards } from '../../school/held-cards';
import { teacherHere } from '../../school/visit';

let queue: Promise<unknown> = Promise.resolve();

async function fetchSome(studentIds: string[]): Promise<Outcome<null>> {
  const students = studentIds.map((studentId) => ({ studentId, held: heldCards.peek()[studentId]?.secret }));
  const issued = await call(issueCards, { students });
  if (!issued.ok) return issued;
  const listed = await call(listPictures, { studentIds });
  if (!listed.ok) return listed;
  const picturesOf = new Map(listed.reply.students.map(({ studentId, pictures }) => [studentId, pictures]));
  const cards: HeldCards = Object.fromEntries(
    issued.reply.cards.map(({ studentId, secret }) => [
      studentId,
      { secret, pictures: picturesOf.get(studentId) ?? [] },
    ]),
  );
  if (teacherHere.peek()) holdCards(cards);
  return studentIds.every((id) => id in cards)
    ? { ok: true, reply: null }
    : { ok: false, reason: 'not-found' };
}

/** Another teacher's by now, and on this device only because a change to them was refused. */
const isAnothers = (studentId: string): boolean =>
  refused.peek().some(({ owner, objection }) => owner === studentId && objection === 'not-your-student') &&
  !(studentId in (teacherAccount.peek()?.cursor.feeds ?? {}));

/** Brings `heldCards` up to date. One call waits for another, or each would be given secrets of its own. */
export function fetchCards(studentIds: readonly string[]): Promise<Outcome<null>> {
  const fetching = queue.then(async (): Promise<Outcome<null>> => {
    // Students who were added a moment ago have to get there first.
    await syncNow();
    const anothers = studentIds.filter(isAnothers);
    if (anothers.length > 0) dropCards(anothers);
    const own = studentIds.filter((id) => !anothers.includes(id));
    const outcomes = await Promise.all(
      range(1, Math.ceil(own.length / MAX_STUDENTS_AT_ONCE)).map((page) =>
        fetchSome(own.slice((page - 1) * MAX_STUDENTS_AT_ONCE, page * MAX_STUDENTS_AT_ONCE)),
      ),
    );
    return outcomes.find(({ ok }) => !ok) ?? { ok: true, reply: null };
  });
  queue = fetching;
  return fetching;
}
