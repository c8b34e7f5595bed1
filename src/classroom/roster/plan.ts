// Works out what importing a class list would change, for the teacher to review.
import { groupBy, itemAt, sortedBy } from '../../core/lists';
import { fullName } from '../../record/names';
import { foldClass } from './class-names';
import type { Entry, Line } from './lines';
import { matchRows, type Match } from './matching';
import { listingOf, listsNewClass, mergedId, mergedName } from './merge';
import { personOf, type Known, type Listing } from './people';
import { nameKey } from './spelling';
import type { Name } from './split-name';

/** What the teacher has said about one line. */
export interface Edit {
  readonly details?: Partial<Entry>;
  readonly isLeftOut?: boolean;
  /** A student's id, or null for a new student. */
  readonly studentId?: string | null;
}

/** By the key of the line. */
export type Edits = ReadonlyMap<string, Edit>;

export interface Choices {
  readonly edits?: Edits;
  /** A class that the teacher typed for the rows that have none. It counts as if the list gave it. */
  readonly className?: string;
  /** The class on screen, which takes new students when nothing else gives them one. */
  readonly shownClass?: string;
  readonly keepsClasses?: boolean;
}

type Difference = 'fresh' | 'renamed' | 'moved' | 'returning';

export interface Row extends Match {
  readonly line: Line;
  /** What will be stored. */
  readonly result: Entry;
  readonly listedAs: Listing;
  /** Empty for a student who stays the same. */
  readonly changes: readonly Difference[];
  /** Ways to split the name, to ask the teacher about. */
  readonly splits: readonly Name[];
  /** A new student with the name of another in their class. */
  readonly isNamesake: boolean;
}

export interface Plan {
  readonly rows: readonly Row[];
  readonly leftOut: readonly Line[];
  /** Students who are in the list's classes but not on the list. */
  readonly unlisted: readonly Known[];
  /** Where newcomers go if the list gives them no class. */
  readonly homeClass: string;
}

interface Matched extends Match {
  readonly line: Line;
  readonly entry: Entry;
}

/** Adds a teacher's edit. A student can match only one row, so choosing them here frees any other row. */
export function withEdit(edits: Edits, key: string, edit: Edit): Edits {
  const next = new Map(edits);
  for (const [other, earlier] of edits)
    if (edit.studentId && earlier.studentId === edit.studentId)
      next.set(other, { ...earlier, studentId: undefined });
  const earlier = edits.get(key);
  return next.set(key, { ...earlier, ...edit, details: { ...earlier?.details, ...edit.details } });
}

const commonest = (values: readonly string[]): string =>
  sortedBy([...groupBy(values, String)], ([, group]) => -group.length)[0]?.[0] ?? '';

/** The class for each name on the list: as it is spelt here, or what the teacher has renamed it to. */
function classesByKey(active: readonly Known[], matched: readonly Matched[]): Map<string, string> {
  const listed = [...groupBy(matched, ({ entry }) => foldClass(entry.className))].map(([key, group]) => {
    const staying = group.flatMap(({ student, entry }) =>
      student && !student.archived && !listsNewClass(student, entry.className) ? student.className : [],
    );
    return [key, key && (commonest(staying) || itemAt(group, 0).entry.className)] as const;
  });
  return new Map([...listed, ...active.map(({ className }) => [foldClass(className), className] as const)]);
}

function changesOf(student: Known | undefined, result: Entry): Difference[] {
  if (!student) return ['fresh'];
  const changes: Difference[] = student.archived ? ['returning'] : [];
  if (fullName(student) !== fullName(result)) changes.push('renamed');
  if (foldClass(student.className) !== foldClass(result.className)) changes.push('moved');
  return changes;
}

/** Every change that importing these lines would make. It changes nothing itself. */
export function planImport(lines: readonly Line[], students: readonly Known[], choices: Choices): Plan {
  const editOf = (line: Line): Edit => choices.edits?.get(line.key) ?? {};
  const isLeftOut = (line: Line): boolean => editOf(line).isLeftOut ?? line.whyLeftOut !== undefined;
  // A row that the teacher leaves out is still matched, so that its student is not taken to have left.
  const listed = lines
    .filter((line) => !line.whyLeftOut || !isLeftOut(line))
    .map((line) => ({
      line,
      entry: { ...line.entry, className: line.entry.className || (choices.className ?? '') },
    }));
  const people = listed.map(({ line, entry }) => {
    const { name, familyName } = { ...entry, ...editOf(line).details };
    return personOf(entry, line.registered, { name, familyName });
  });
  const answers = listed.map(({ line }) => editOf(line).studentId);
  const matched = matchRows(people, students, answers).map((match, index) => ({
    ...itemAt(listed, index),
    ...match,
  }));

  const active = students.filter(({ archived }) => !archived);
  const classes = classesByKey(active, matched);
  const covered = matched.flatMap(
    ({ student, isClassListed }) => (isClassListed && student?.className) || [],
  );
  const resolve = (className: string): string => classes.get(foldClass(className)) ?? className;
  const homeClass = choices.className ?? (commonest(covered) || (choices.shownClass ?? ''));

  function resultOf({ line, student, entry }: Matched): Entry {
    const { name, familyName } = student ? mergedName(student, entry) : entry;
    const { className: typedClass, ...typed } = editOf(line).details ?? {};
    const stays = student?.className && (choices.keepsClasses || !listsNewClass(student, entry.className));
    return {
      name,
      familyName,
      className:
        stays && typedClass === undefined
          ? student.className
          : resolve(typedClass ?? (entry.className || homeClass)),
      schoolId: student ? mergedId(student, entry) : entry.schoolId,
      // A year that the student has may be the teacher's choice, and a new school year moves it up.
      ...(entry.schoolYear !== undefined && { schoolYear: student?.schoolYear ?? entry.schoolYear }),
      ...typed,
    };
  }

  const kept = matched
    .filter(({ line }) => !isLeftOut(line))
    .map((one) => ({ ...one, result: resultOf(one) }));
  const named = new Set(matched.map(({ student }) => student));
  const others = active.filter((student) => !named.has(student));
  const placeOf = (entry: Entry): string => `${entry.className}/${nameKey(entry)}`;
  const namesakes = groupBy([...others, ...kept.map(({ result }) => result)], placeOf);
  const rows = kept.map(({ entry, ...row }): Row => {
    const { line, student, result } = row;
    const changes = changesOf(student, result);
    const isNameNew = (!student || changes.includes('renamed')) && editOf(line).details?.name === undefined;
    const isNamesake = !student && namesakes.get(placeOf(result))?.length !== 1;
    return {
      ...row,
      changes,
      isNamesake,
      listedAs: listingOf(entry, student),
      splits: isNameNew ? line.splits : [],
    };
  });

  const joined = kept.filter(
    ({ entry, student, result }) => entry.className && student?.className !== result.className,
  );
  const listedClasses = new Set([...covered, ...joined.map(({ result }) => result.className)]);
  const unlisted = others.filter(({ className }) => className && listedClasses.has(className));
  return { rows, leftOut: lines.filter(isLeftOut), unlisted, homeClass };
}
