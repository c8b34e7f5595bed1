import leven from 'leven';
import { sortedBy } from '../../core/lists';
import { foldName, fullName } from '../../record/names';
import { remembered } from './remembered';
import type { Name } from './split-name';

const fold = remembered(foldName);
const wordsOf = remembered((text): readonly string[] =>
  text.split(/[ -]/).flatMap((word) => fold(word) || []),
);
export const wordsOfName = ({ name, familyName }: Name): string[] => [
  ...wordsOf(name),
  ...wordsOf(familyName),
];

/** A name's key for comparing, which ignores capitals, accents and where the name is split. */
export const nameKey = (name: Name): string => fold(name.name) + fold(name.familyName) || fullName(name);

/** A name's accents and special letters. */
const marksOf = (name: Name): string[] =>
  fullName(name)
    .toLowerCase()
    .normalize('NFD')
    .match(/(?![a-z])[\p{Ll}\p{M}]/gu) ?? [];

/** Of two names with the same plain letters: whether the first has a mark that the second lacks. */
export const addsMarks = (name: Name, other: Name): boolean =>
  marksOf(name).some((mark) => !marksOf(other).includes(mark));

/** Whether accents tell two names apart. Thuy may be Thùy with its accent dropped, but Thúy is another name. */
export const marksClash = (a: Name, b: Name): boolean =>
  nameKey(a) === nameKey(b) && addsMarks(a, b) && addsMarks(b, a);

/** True of "Ben" for "Benjamin", "L" for "Lee", "García" for "García López", and "" for anything. */
export function isShortFor(short: string, long: string): boolean {
  const words = wordsOf(long);
  return fold(long).startsWith(fold(short)) || wordsOf(short).every((word) => words.includes(word));
}

const SHORTEST_MISSPELT = 4;

/** Whether one is short for the other, or is a slip of the keys after its first letter: one letter, or their order. */
function isVariant(first: string, second: string): boolean {
  const [a, b] = [fold(first), fold(second)];
  const isSlip = leven(a, b) === 1 || [...a].sort().join() === [...b].sort().join();
  const isMisspelt = isSlip && a[0] === b[0] && Math.max(a.length, b.length) >= SHORTEST_MISSPELT;
  return isMisspelt || isShortFor(first, second) || isShortFor(second, first);
}

export const sharesPart = (a: Name, b: Name): boolean =>
  fold(a.name) === fold(b.name) || (a.familyName !== '' && fold(a.familyName) === fold(b.familyName));

/** Whether the two share one part and nearly the other, or one has all the words of the other. */
export function areAlike(a: Name, b: Name): boolean {
  const [fewer = [], more = []] = sortedBy([a, b].map(wordsOfName), ({ length }) => length);
  const isWithin = fewer.length > 1 ? fewer.every((word) => more.includes(word)) : fewer[0] === more[0];
  return isWithin || (sharesPart(a, b) && isVariant(a.name, b.name) && isVariant(a.familyName, b.familyName));
}
