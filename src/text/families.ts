// The words for families of facts, wherever a child, a parent or a teacher reads them.
import { SYMBOLS } from '../arithmetic/modes';
import { sortedBy } from '../core/lists';
import { FAMILIES, type Family } from '../learning/families';
import { formatList } from './format';
import { familiesText } from './messages';
import { written } from './signs';

/** As in "7 times table" or "Bonds to 100". */
export function familyName(family: Family): string {
  const { table } = family;
  if (table) return familiesText().tables[family.operation === 'div' ? 'div' : 'mul'].name({ table });
  const names: Partial<Record<Family['kind'], string>> = familiesText().names[family.operation];
  return names[family.kind] ?? family.id;
}

/** For a grid's column: "× 7", or "+ doubles". */
export function shortFamilyName({ operation, kind, table }: Family): string {
  const { short, shortSub } = familiesText();
  // Doubles that are taken away go by the name of halves.
  const names = operation === 'sub' ? { ...short, ...shortSub } : short;
  return `${written(SYMBOLS[operation])} ${kind === 'table' ? table : names[kind]}`;
}

/** An operation's tables in one phrase, as in "the 2, 5 and 10 tables". */
function tablesPhrase(families: readonly Family[], operation: 'mul' | 'div'): string[] {
  const tablesIn = (some: readonly Family[]): number[] =>
    some.flatMap((family) => (family.operation === operation && family.table) || []);
  const tables = sortedBy(tablesIn(families), Number);
  const text = familiesText().tables[operation];
  if (tables.length === 0) return [];
  if (tables.length === tablesIn(FAMILIES).length) return [text.all];
  const values = { count: tables.length, list: formatList(tables.map(String)) };
  return [text.some(values)];
}

/** For the inside of a sentence: "Doubles, Making 10 and the 2, 5 and 10 tables". */
export function familyList(families: readonly Family[]): string {
  const named = families.filter(({ kind }) => kind !== 'table').map(familyName);
  return formatList([...named, ...tablesPhrase(families, 'mul'), ...tablesPhrase(families, 'div')]);
}

/** The same, as a heading. */
export function familiesTitle(families: readonly Family[]): string {
  const [only, other] = families;
  return only && !other
    ? familyName(only)
    : familyList(families).replace(/^\p{Ll}/u, (first) => first.toUpperCase());
}
