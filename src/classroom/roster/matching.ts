// Matches the rows of a list to the students who are already here: by id, then by name, and otherwise by asking.
import { groupBy, sortedBy, unique } from '../../core/lists';
import { candidatesOf, isClassListed, isExpectedClass, type Candidate } from './cohorts';
import { createIndex, hasFamilyName, shares, type Known, type Person, type Trait } from './people';
import { areAlike, marksClash, sharesPart } from './spelling';
import type { Name } from './split-name';

export interface Match {
  readonly student?: Known;
  /** The list is about this student's class, and does not only name a few of it. */
  readonly isClassListed?: boolean;
  /** Students to ask the teacher about: the match if it is only likely, or those whom a new row might be. */
  readonly doubts: readonly Known[];
}

type Test = (row: Person, student: Candidate) => boolean;

const MOST_DOUBTS = 3;

const anyNames = (a: Person, b: Person, test: (a: Name, b: Name) => boolean): boolean =>
  a.names.some((one) => b.names.some((other) => test(one, other)));

/** Ids of different shapes (101, S1) come from different systems, and so do not contradict each other. */
const idsClash = ({ id: [a = ''] }: Person, { id: [b = ''] }: Person): boolean =>
  a !== b && a.replace(/\d+/g, '0') === b.replace(/\d+/g, '0');
const isConsistent: Test = (row, student) =>
  !idsClash(row, student) && (shares('spelling', row, student) || !anyNames(row, student, marksClash));
const isNear: Test = (row, student) =>
  row.class.length === 0 || shares('class', row, student) || isExpectedClass(row, student);
/** The list has the student's classmates, so it is unlikely to leave the student out and add a namesake. */
const isMissed = (student: Candidate): boolean => isClassListed(student) && student.cohort?.listed !== 1;
const isAlike: Test = (row, student) => anyNames(row, student, areAlike);

/**
 * What makes a row and a student one child, if nothing speaks against it. The closest come first, so that Thuy does not
 * take the place of Thùy. Classes may number their children alike, so an id needs the name as well.
 */
const MATCHES: readonly Trait[][] = [
  ['id', 'name', 'class'],
  ['id', 'name'],
  ['whole'],
  ['spelling', 'class'],
  ['spelling'],
  ['name', 'class'],
  ['name'],
];

/** What makes the preview ask, and when its answer starts as "yes". */
const DOUBTS: readonly { by: Trait[][]; asks: Test; isLikely: Test }[] = [
  {
    by: [['name']],
    asks: (row, student) => isNear(row, student) || hasFamilyName(row) || isMissed(student),
    isLikely: (row, student) =>
      student.student.archived ||
      shares('class', row, student) ||
      (row.class.length === 0 ? hasFamilyName(row) : isMissed(student)),
  },
  {
    by: [['id']],
    asks: (row, student) => isNear(row, student) || isAlike(row, student),
    isLikely: (row, student) => isAlike(row, student) || anyNames(row, student, sharesPart),
  },
  {
    by: [['word', 'class'], ['word']],
    asks: (row, student) => isNear(row, student) && isAlike(row, student),
    isLikely: (_, one) => !one.student.archived && (!one.student.isListed || isClassListed(one, 1)),
  },
];

/** After a change of school system most names have another id. The list's ids then say nothing of who is who. */
function withTrustedIds(rows: readonly Person[], students: readonly Candidate[]): readonly Person[] {
  const byName = createIndex(students, ['name']);
  const known = rows.filter((row) => byName.like(row).length > 0);
  const changed = known.filter((row) => byName.like(row).every((student) => idsClash(row, student)));
  return changed.length > Math.max(1, known.length / 2) ? rows.map((row) => ({ ...row, id: [] })) : rows;
}

/**
 * For each row, the existing student, if any. A student is matched once at most, so two namesakes stay two. `chosen` has
 * the teacher's answer for each row: a student's id, or null for a new student.
 */
export function matchRows(
  listed: readonly Person[],
  students: readonly Known[],
  chosen: readonly (string | null | undefined)[],
): Match[] {
  const candidates = sortedBy(candidatesOf(students, listed), ({ student }) => Number(student.archived));
  const rows = withTrustedIds(listed, candidates);
  const [open, free] = [new Set(rows), new Set(candidates)];
  const found = new Map<Person, Candidate | undefined>();
  const doubts = new Map<Person, Candidate[]>();
  function settle(row: Person, student?: Candidate): void {
    found.set(row, student);
    open.delete(row);
    if (student) free.delete(student);
  }

  const byId = new Map(candidates.map((one) => [one.student.id, one]));
  rows.forEach((row, index) => chosen[index] !== undefined && settle(row, byId.get(chosen[index] ?? '')));

  for (const traits of MATCHES) {
    const index = createIndex(free, traits);
    const isById = traits.includes('id');
    for (const row of open) {
      const [first, ...others] = index
        .like(row)
        .filter((one) => isById || (isConsistent(row, one) && isExpectedClass(row, one)));
      if (!first) continue;
      const rivals = others.filter((other) => !other.student.archived && !shares('whole', other, first));
      if (rivals.length > 0 || (first.student.archived && !isById)) doubts.set(row, [first, ...rivals]);
      settle(row, first);
      index.remove(first);
    }
  }

  for (const { by, asks, isLikely } of DOUBTS) {
    const indexes = by.map((traits) => createIndex(free, traits));
    const likely = [...open].flatMap((row) => {
      const asked = unique(indexes.flatMap((index) => index.like(row))).filter((one) => asks(row, one));
      doubts.set(row, unique([...(doubts.get(row) ?? []), ...asked]));
      const [one, another] = asked.filter((other) => isConsistent(row, other) && isLikely(row, other));
      return one && !another ? { row, one } : [];
    });
    // Where two rows could be one student, or one row two students, neither is taken for granted.
    for (const [pair, rival] of groupBy(likely, ({ one }) => one.student.id).values())
      if (pair && !rival) settle(pair.row, pair.one);
  }

  return rows.map((row) => {
    const [match, asked = []] = [found.get(row), doubts.get(row)];
    const offered = asked.filter((one) => one === match || free.has(one));
    const likeliest = sortedBy(offered, (one) => Number(one !== match)).slice(0, MOST_DOUBTS);
    return {
      student: match?.student,
      isClassListed: match && isClassListed(match, 1),
      doubts: likeliest.map((one) => one.student),
    };
  });
}
