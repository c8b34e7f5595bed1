import type { Student } from '../../record/student';
import type { Presence } from '../../storage/school';
import type { Link } from '../../sync/link';

const managed = (): Presence => 'managed';

/** `visitor` is who has signed in in this tab. */
export function presenceIn(
  { accounts, shared }: Link,
  visitor: string | undefined,
): (student: Student) => Presence {
  if (accounts.some(({ role, id }) => role === 'teacher' && (!shared || id === visitor))) return managed;
  const onClassLists = new Set(shared?.classes.flatMap(({ students }) => students.map(({ id }) => id)));
  return ({ ids, isListed }) => {
    const account = accounts.find(({ id }) => ids.includes(id));
    const isSignedIn = account?.role === 'student' && !account.hasLeft;
    if (!shared) return isSignedIn ? 'home' : account ? 'away' : 'local';
    if (isSignedIn && account.id === visitor) return 'managed';
    return account || isListed || ids.some((id) => onClassLists.has(id)) ? 'away' : 'local';
  };
}
