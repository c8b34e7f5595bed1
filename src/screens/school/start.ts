import { effect, untracked } from '@preact/signals';
import { go, route } from '../../platform/route';
import { presenceOf } from '../../storage/school';
import { startSync, syncNow } from '../../sync/engine';
import { link } from '../../sync/link';
import { sharedDevice, teacherAccount } from '../../sync/state';
import { sendBeforeLeaving } from '../../sync/teacher-sign-in';
import { forgetCards } from './held-cards';
import { presenceIn } from './presence';
import { forgetTeacher, isTeacherLeaving, leaveAsTeacher, signOutChildren } from './sign-out';
import { visitor, watchForAbsence } from './visit';

/** Whatever cannot be erased now is out of reach already, and is tried again at the next sign-out. */
const ignore = (): void => undefined;

/** At a shared device's list of names nobody is signed in, however it was reached. */
function signOutAtPicker(): void {
  let wasThere = false;
  effect(() => {
    const isThere = route.value.path === '/' && sharedDevice.value !== undefined;
    if (isThere && !wasThere)
      untracked(() => {
        void signOutChildren().catch(ignore);
        if (!teacherAccount.value) return void syncNow();
        isTeacherLeaving.value = true;
        void sendBeforeLeaving().catch(ignore).then(leaveAsTeacher);
      });
    wasThere = isThere;
  });
}

/** Someone can be signed out by another tab, or by the server. */
function followSignOuts(): void {
  let teacherId: string | undefined;
  effect(() => {
    const now = teacherAccount.value?.id;
    if (teacherId && now !== teacherId && !isTeacherLeaving.peek())
      untracked(now ? forgetCards : forgetTeacher);
    teacherId = now;
  });
  effect(() => {
    const { shared, accounts } = link.value;
    const id = visitor.value;
    const isIn = accounts.some((one) => one.id === id && (one.role === 'teacher' || !one.hasLeft));
    if (shared && id && !isIn && !isTeacherLeaving.peek()) untracked(() => go('/'));
  });
}

/** Runs before the first screen is drawn, and does not wait for the network. */
export async function startSchool(): Promise<void> {
  await startSync();
  effect(() => void (presenceOf.value = presenceIn(link.value, visitor.value)));
  if (sharedDevice.peek() && !visitor.peek()) void signOutChildren().catch(ignore);
  signOutAtPicker();
  followSignOuts();
  watchForAbsence(() => sharedDevice.peek() && go('/'));
}
