// Rows of a list and students who are already here, in one form that can be compared.
import { unique } from '../../core/lists';
import { fullName } from '../../record/names';
import type { Student } from '../../record/student';
import { foldClass } from './class-names';
import type { Entry } from './lines';
import { nameKey, wordsOfName } from './spelling';
import type { Name } from './split-name';

export type Listing = NonNullable<Student['listedAs']>;

/** What an import needs to know of a student who is already here. */
export type Known = Entry &
  Pick<Student, 'id' | 'avatar' | 'archived' | 'isListed' | 'listedAs'> & {
    /** The student's class has ended, so any class that a list gives is a new one. */
    readonly isClassOver?: boolean;
  };

/** `name` ignores capitals and accents, and `spelling` does not. `whole` is the spelling, class and id together. */
export type Trait = 'id' | 'name' | 'spelling' | 'word' | 'class' | 'whole';

/** A trait has several values where a student goes by another name or class than the last list gave. */
export type Person = Readonly<Record<Trait, readonly string[]>> & { readonly names: readonly Name[] };

/** A school id's key for comparing. A spreadsheet drops leading zeros, and may group the digits. */
export const idKey = ({ schoolId }: Entry): string =>
  schoolId.toLowerCase().replace(/^0+(?=.)|[ ,.](?=\d{3}\b)/g, '');

/** One or two digits may be only a place in the class's list, so they are no id. */
export const hasId = (entry: Entry): boolean => !/^\d{0,2}$/.test(idKey(entry));

export function personOf(entry: Entry, ...aliases: ((Partial<Listing> & Name) | null | undefined)[]): Person {
  const names = [entry, ...aliases.flatMap((alias) => alias ?? [])];
  return {
    names,
    id: hasId(entry) ? [idKey(entry)] : [],
    name: unique(names.map(nameKey)),
    spelling: unique(names.map(fullName)),
    word: unique(names.flatMap(wordsOfName)),
    class: unique(names.flatMap(({ className }) => (className ? foldClass(className) : []))),
    whole: [[fullName(entry), foldClass(entry.className), idKey(entry)].join('/')],
  };
}

export const shares = (trait: Trait, a: Person, b: Person): boolean =>
  a[trait].some((value) => b[trait].includes(value));

export const hasFamilyName = ({ names }: Person): boolean => names.some(({ familyName }) => familyName);

/** The most people that one key finds, which keeps the time for a list of namesakes linear. */
const MOST_FOUND = 20;

interface Index<T> {
  readonly groups: ReadonlyMap<string, ReadonlySet<T>>;
  like(person: Person): T[];
  remove(person: T): void;
}

/** Finds the people who share all of some traits with another. */
export function createIndex<T extends Person>(people: Iterable<T>, traits: readonly Trait[]): Index<T> {
  const keysOf = (person: Person): string[] =>
    traits.reduce(
      (keys, trait) => keys.flatMap((key) => person[trait].map((one) => (key ? `${key}/${one}` : one))),
      [''],
    );
  const groups = new Map<string, Set<T>>();
  for (const person of people)
    for (const key of keysOf(person)) groups.set(key, (groups.get(key) ?? new Set<T>()).add(person));
  function firstWith(key: string): T[] {
    const found: T[] = [];
    for (const person of groups.get(key) ?? []) if (found.push(person) === MOST_FOUND) break;
    return found;
  }
  return {
    groups,
    like: (person) => unique(keysOf(person).flatMap(firstWith)),
    remove: (person) => keysOf(person).forEach((key) => groups.get(key)?.delete(person)),
  };
}
