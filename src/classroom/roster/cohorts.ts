// What a whole list says about each class that is already here. One matching name can be chance, but many are not.
import { sortedBy } from '../../core/lists';
import { createIndex, hasFamilyName, personOf, shares, type Known, type Person } from './people';

interface Cohort {
  readonly size: number;
  /** How many of the class the list names, in whatever class. */
  readonly listed: number;
  /** How many of those it names only in other classes. */
  readonly gone: number;
}

export interface Candidate extends Person {
  readonly student: Known;
  readonly cohort?: Cohort;
}

export function candidatesOf(students: readonly Known[], rows: readonly Person[]): Candidate[] {
  const byName = createIndex(rows, ['name']);
  function cohortOf(members: readonly Candidate[]): Cohort {
    const size = members.filter(({ student }) => !student.archived).length;
    const listed = members.filter((member) => byName.like(member).length > 0);
    const gone = listed.filter((one) =>
      byName.like(one).every((row) => row.class[0] && !shares('class', row, one)),
    );
    return { size, listed: listed.length, gone: gone.length };
  }
  const people = students.map((student) => ({ ...personOf(student, student.listedAs), student }));
  const cohorts = new Map(
    [...createIndex(people, ['class']).groups].map(([key, all]) => [key, cohortOf([...all])]),
  );
  // A student whom the teacher moved has two classes, and counts in the one that is listed more fully.
  return people.map((person) => {
    const own = person.class.flatMap((key) => cohorts.get(key) ?? []);
    return { ...person, cohort: sortedBy(own, ({ listed }) => -listed)[0] };
  });
}

/** The list names half of the student's class, but for `spare` of it. */
export const isClassListed = ({ cohort }: Candidate, spare = 0): boolean =>
  !cohort || cohort.listed * 2 >= cohort.size - spare;

/** Whether the row's class is where the list would be expected to put this student. */
export function isExpectedClass(row: Person, student: Candidate): boolean {
  const [{ cohort }, [className]] = [student, row.class];
  if (!cohort || !className) return isClassListed(student);
  // Where most of a class is listed elsewhere, its name now belongs to other children.
  const hasMoved = cohort.listed > 1 && cohort.gone * 2 > cohort.size;
  if (shares('class', row, student)) return !hasMoved;
  return hasMoved || (cohort.gone > 1 && hasFamilyName(row));
}
