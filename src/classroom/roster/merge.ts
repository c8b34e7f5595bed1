// Decides which of a list's values replace those of a student who is already here.
import { fullName } from '../../record/names';
import type { Entry } from './lines';
import { hasId, idKey, type Known, type Listing } from './people';
import { foldClass } from './class-names';
import { addsMarks, isShortFor, nameKey, wordsOfName } from './spelling';
import type { Name } from './split-name';

const isInOneCase = (name: Name): boolean =>
  !/\p{Lu}/u.test(fullName(name)) || !/\p{Ll}/u.test(fullName(name));
const sortedWords = (name: Name): string => wordsOfName(name).sort().join(' ');

/** The name to store: the list's, unless that would undo a teacher's edit or only shorten the name. */
export function mergedName(student: Known, listed: Name): Name {
  const { listedAs, isListed } = student;
  if (!isListed) return listed.familyName || !student.familyName ? listed : student;
  const isEdited = (part: keyof Name): boolean => listedAs !== null && student[part] !== listedAs[part];
  if (nameKey(student) === nameKey(listed) && !isEdited('name') && !isEdited('familyName')) {
    const addsCase = isInOneCase(student) && !isInOneCase(listed) && !addsMarks(student, listed);
    return addsMarks(listed, student) || addsCase || (!student.familyName && listed.familyName)
      ? listed
      : student;
  }
  if ([student, listedAs].some((name) => name && sortedWords(name) === sortedWords(listed))) return student;
  // With no earlier list to compare, "Ben" for "Benjamin" may well be the teacher's doing.
  const name = !listedAs && isShortFor(student.name, listed.name) ? student.name : undefined;
  const partOf = (part: keyof Name): string =>
    (isEdited(part) || isShortFor(listed[part], student[part]) ? student : listed)[part];
  return { name: name ?? partOf('name'), familyName: partOf('familyName') };
}

/** Whether the list gives a class that the last list did not. If not, the student stays where the teacher put them. */
export function listsNewClass({ className, listedAs, isClassOver }: Known, listed: string): boolean {
  const before = isClassOver ? [] : [className, listedAs?.className ?? ''];
  return listed !== '' && !before.map(foldClass).includes(foldClass(listed));
}

export function mergedId(student: Known, entry: Entry): string {
  const saysLess = !entry.schoolId || idKey(entry) === idKey(student) || (hasId(student) && !hasId(entry));
  return saysLess ? student.schoolId : entry.schoolId;
}

/** What to store as `listedAs`. A list that only echoes the teacher's edits, as our export does, changes nothing. */
export function listingOf(entry: Entry, student?: Known): Listing {
  const before = student?.listedAs;
  const echoesName = before && fullName(entry) === fullName(student) && nameKey(before) !== nameKey(student);
  const echoesClass =
    before?.className && ['', foldClass(student?.className ?? '')].includes(foldClass(entry.className));
  const { name, familyName } = echoesName ? before : entry;
  return { name, familyName, className: (echoesClass ? before : entry).className };
}
