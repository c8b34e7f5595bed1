import type { Student } from '../../record/student';
import type { Presence } from '../../storage/school';
import type { Link } from '../../sync/link';

interface Situation {
  readonly link: Link;
  readonly visitor: string | undefined;
  readonly isTeacherHere: boolean;
}

export function presenceIn({
  link: { accounts, shared },
  visitor,
  isTeacherHere,
}: Situation): (student: Student) => Presence {
  const onClassLists = new Set(shared?.classes.flatMap(({ students }) => students.map(({ id }) => id)));
  return ({ ids, isListed }) => {
    if (isTeacherHere) return 'synced';
    const account = accounts.find(({ id }) => ids.includes(id));
    const isSignedIn = account?.role === 'student' && !account.hasLeft;
    if (!shared) return isSignedIn ? 'synced' : account ? 'away' : 'local';
    if (isSignedIn && account.id === visitor) return 'visiting';
    return account || isListed || ids.some((id) => onClassLists.has(id)) ? 'away' : 'local';
  };
}
