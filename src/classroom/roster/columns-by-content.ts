// Guesses at the columns of a table that has no known headings.
import { cyclic, unique } from '../../core/lists';
import { range } from '../../core/numbers';
import { cellsIn, filled, mostly, mostlyLike, type Table } from './cells';
import { isNameRole, meaningOf, type ColumnRole } from './headings';
import { isClassCode, isLabel } from './labels';
import { isInCapitals } from './split-name';

const isDistinct = (values: readonly string[]): boolean => unique(values).length === values.length;
const lastWord = (cell = ''): string => cell.slice(cell.lastIndexOf(' ') + 1);

const WORDY = /^(?![A-Z]\.?$)(?:\d+[.)] ?)?[^\d@]*\p{L}[^\d@]*$/u;

/** The columns that could hold names. */
export function wordyColumns(body: Table, columns: readonly number[]): number[] {
  return columns.filter((column) => mostlyLike(cellsIn(body, column), WORDY));
}

function rolesOfContent(rows: Table, columns: readonly number[]): ColumnRole[] {
  const body = rows.filter((row) => columns.some((column) => row[column]));
  const cellsOf = (column?: number): string[] => cellsIn(body, column);
  const full = columns.filter((column) => cellsOf(column).length * 2 >= body.length);
  const firstWhere = (test: (values: string[]) => boolean): number | undefined =>
    full.find((column) => test(cellsOf(column)));

  const wordy = wordyColumns(body, full);
  const varied = wordy.filter((column) => unique(cellsOf(column)).length > 1);
  const [first = firstWhere((values) => mostlyLike(values, /^[^@]*\p{L}[^@]*$/u)) ?? -1, second = -1] =
    wordy.length > 2 && varied.length > 0 ? varied : wordy;
  const isFamilyFirst = mostly(cellsOf(first), isInCapitals) && !cellsOf(second).every(isInCapitals);
  const isWhole = second < 0 || (!isFamilyFirst && mostlyLike(cellsOf(first), /\p{L}[ ,]/u));
  // Whole names beside whole names are more children, unless they are the same families' adults.
  const isMoreChildren = (column: number): boolean =>
    isDistinct(cellsOf(column)) &&
    mostlyLike(cellsOf(column), /^[^\d@]*\p{L},? \p{L}[^\d@]*$/u) &&
    !mostly(body, (row) => lastWord(row[column]) === lastWord(row[first]));
  const schoolId = firstWhere((values) => isDistinct(values) && mostlyLike(values, /^[A-Za-z]{0,3}\d{3,}$/));
  const className = firstWhere(
    (values) =>
      mostly(values, isClassCode) ||
      (!isDistinct(values) && mostlyLike(values, /^(\d+ ?\p{L}+|\p{L}+ \d+\p{L}?)$/u)),
  );

  return columns.map((column) => {
    if (isWhole && (column === first || isMoreChildren(column))) return 'full';
    if (!isWhole && [first, second].includes(column))
      return (column === first) === isFamilyFirst ? 'family' : 'given';
    return column === schoolId ? 'schoolId' : column === className ? 'className' : 'ignore';
  });
}

/** Tables that stand side by side have one layout, and an empty column between them or a title above each. */
export function rolesWithoutHeader(body: Table, width: number, above: readonly string[]): ColumnRole[] {
  const all = range(0, width - 1);
  const isEmpty = (column: number): boolean => !body.some((row) => row[column]);
  const period = all.find(
    (column) => column > 0 && (above[column] || (column > 2 && isEmpty(column - 1) && !isEmpty(column))),
  );
  const first = rolesOfContent(body, all.slice(0, period));
  const repeated = all.map((column) => cyclic(first, column));
  const names = all.filter((column) => isNameRole(repeated[column]));
  const isRepeated =
    names.length > first.filter(isNameRole).length && wordyColumns(body, names).length === names.length;
  return isRepeated ? repeated : rolesOfContent(body, all);
}

/** Rows above the names, in a table with no header. */
export function titleRowCount(table: Table): number {
  const isWide = mostly(table, (row) => filled(row).length > 1);
  const isNumbered = (row: readonly string[]): boolean => /^\p{L}.* \d/u.test(filled(row)[0] ?? '');
  const hasNumberedNames = mostly(table, isNumbered);
  const isTitle = (row: readonly string[]): boolean =>
    filled(row).every(isLabel) ||
    (filled(row).length === 1 &&
      ((isNumbered(row) && !hasNumberedNames) || (isWide && filled(row).join().includes(' '))));
  const first = table.findIndex((row) => !isTitle(row));
  return Math.max(0, first);
}

/** Headings that are not known still give themselves away, as words above numbers, or beside one such as "Class". */
export function startsWithHeadings([top = [], ...rest]: Table): boolean {
  const isAboveNumbers = (cell: string, column: number): boolean =>
    /\p{L}/u.test(cell) && rest.every((row) => /^\d[\d./-]*$/.test(row[column] ?? ''));
  const isBesideClass = filled(top).length > 1 && top.some((cell) => meaningOf(cell)?.role === 'className');
  return rest.length > 1 && !/\d/.test(top.join()) && (isBesideClass || top.some(isAboveNumbers));
}
