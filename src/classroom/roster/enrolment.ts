import { groupBy } from '../../core/lists';
import { foldName, freeAvatar } from '../../record/names';
import { AVATAR_COUNT } from '../../record/options';
import type { Enrolment } from '../actions/enrolling';
import type { Known } from './people';
import type { Row } from './plan';

/** Makes a function that gives each new student an avatar that no namesake has. */
function createAvatarDealer(students: readonly Known[]): (name: string) => number {
  const recent = students.map(({ avatar }) => ({ name: '', avatar }));
  const namesakes = groupBy<{ name: string; avatar: number }>(students, ({ name }) => foldName(name));
  return (name) => {
    // Looking only at the last few students keeps the time for a long list linear.
    const group = namesakes.get(foldName(name))?.slice(1 - AVATAR_COUNT) ?? [];
    const avatar = freeAvatar(name, [...group, ...recent.slice(1 - AVATAR_COUNT)]);
    recent.push({ name: '', avatar });
    namesakes.set(foldName(name), [...group, { name, avatar }]);
    return avatar;
  };
}

/**
 * Only what differs is saved, so that an import does not undo an edit made on another device. A new year names each
 * student's class, even if last year's class had the same name.
 */
export function enrolmentsOf(
  rows: readonly Row[],
  leavers: readonly Known[],
  students: readonly Known[],
  isNewYear = false,
): Enrolment[] {
  const avatarFor = createAvatarDealer(students);
  const listed = rows.flatMap(({ student, result, listedAs }): Enrolment | [] => {
    if (!student) return { details: { ...result, listedAs, avatar: avatarFor(result.name) } };
    const changes = Object.entries({ ...result, listedAs, archived: false }).filter(
      ([field, value]) =>
        JSON.stringify(value) !== JSON.stringify(student[field as keyof Known]) ||
        (field === 'name' && !student.isListed) ||
        (field === 'className' && isNewYear),
    );
    return changes.length > 0 ? { id: student.id, details: Object.fromEntries(changes) } : [];
  });
  return [...listed, ...leavers.map(({ id }) => ({ id, details: { archived: true } }))];
}
