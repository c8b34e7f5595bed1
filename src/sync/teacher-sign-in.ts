import { health, signOut } from '../school/routes/accounts';
import { flush } from '../storage/outbox';
import { forgetAbsentStudents } from '../storage/removal';
import { waitingChanges } from '../storage/waiting';
import { call, SHORT_PATIENCE_MS } from './call';
import { syncNow } from './engine';
import { tidy } from './leaving';
import { fromTheStart, updateLink, without, type Teacher, type TeacherAccount } from './link';
import { forgetAcknowledged, unsentOf } from './outgoing';
import { countUnsent, teacherAccount } from './state';

/** For when the server has set the teacher's cookie. Their classes start to arrive, and this device's to go. */
export async function teacherSignedIn(teacher: Teacher): Promise<void> {
  await updateLink(async (held, transaction) => {
    const earlier = held.accounts.find(({ role }) => role === 'teacher');
    const others = without(held, earlier?.id ?? '');
    const isSame = earlier?.id === teacher.id;
    // Another teacher's session ran out here, and their pupils are not this one's to see.
    const rest = earlier && !isSame ? await tidy(others, transaction) : others;
    const place = isSame ? { cursor: earlier.cursor, isLoaded: earlier.isLoaded } : { isLoaded: false };
    const account: TeacherAccount = {
      role: 'teacher',
      id: teacher.id,
      teacher,
      isShutOut: false,
      ...fromTheStart(),
      ...place,
    };
    return { ...rest, owesSignOut: false, accounts: [...rest.accounts, account] };
  });
  void syncNow();
}

/** Sends what it can, and resolves with how many records the school still lacks. Tell the teacher before signing out. */
export async function sendBeforeLeaving(): Promise<number> {
  const before = teacherAccount.peek();
  if (!before) return 0;
  await flush();
  // Even with nothing unsent, the server may have been restored, and this be the only copy of what it lacks.
  const hasCause = before.isLoaded || (await unsentOf(before)).length > 0;
  if (hasCause && (await call(health, {}, undefined, SHORT_PATIENCE_MS)).ok) await syncNow();
  await countUnsent();
  return (await unsentOf(teacherAccount.peek() ?? before)).length + waitingChanges().length;
}

/** Removes all that the school has acknowledged. What it has not stays, and goes at the next sign-in. */
export async function signOutTeacher(): Promise<void> {
  const account = teacherAccount.peek();
  if (!account) return;
  await flush();
  await updateLink((held, transaction) =>
    tidy({ ...without(held, account.id), owesSignOut: true }, transaction),
  );
  forgetAcknowledged();
  forgetAbsentStudents();
  if ((await call(signOut, {}, undefined, SHORT_PATIENCE_MS)).ok)
    await updateLink((held) => ({ ...held, owesSignOut: false }));
  await countUnsent();
}
