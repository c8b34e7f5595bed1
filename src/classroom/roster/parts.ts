import { groupBy, unique } from '../../core/lists';
import { sum } from '../../core/numbers';
import { Refusal } from '../refusal';
import { filled, type Sheet, type Table } from './cells';
import { foldClass, shortClassNames } from './class-names';
import { guessColumns, tableStarts, type Columns } from './columns';
import { headerRowOf, isNameRole, meaningOf } from './headings';
import { isLabel } from './labels';
import { linesOf, type Line } from './lines';
import { hasId, idKey } from './people';
import { nameKey } from './spelling';
import { MOST_ROSTER_ROWS } from './table';

/** A sheet of a workbook, or one of the tables that stand one below another with different headers. */
export interface Part extends Sheet {
  readonly columns: Columns;
  readonly isRead: boolean;
  readonly readsHiddenRows?: boolean;
}

export const MOST_PARTS = 100;
const UNNAMED_SHEET =
  /^(?:sheet|hoja|feuil|feuille|tabelle|blad|planilha|plan|folha|ورقة|table|page|data|datos|export) ?\d*$/i;

/** Whether a row starts another table. It is stricter than `headerRowOf`, since data may hold "student" or "Child". */
function isLaterHeader(row: readonly string[]): boolean {
  const cells = filled(row).slice(0, 8);
  const roles = cells.slice(0, 2).some(meaningOf)
    ? unique(cells.flatMap((cell) => meaningOf(cell)?.role ?? []))
    : [];
  return roles.some(isNameRole) && roles.length > Math.max(1, cells.length / 2);
}

/** Cuts a table before each header that differs from the last, and before its title. */
function stackedTables(table: Table): Table[] {
  const first = headerRowOf(table);
  const headers = [...table.keys()].filter((index) => index === first || isLaterHeader(table[index] ?? []));
  const cellsAt = (index = -1): string[] => filled(table[index] ?? []);
  const starts = headers
    .filter(
      (index, place) =>
        index > (headers[place - 1] ?? index) + 1 &&
        cellsAt(index).join() !== cellsAt(headers[place - 1]).join(),
    )
    .map((index) => (cellsAt(index - 1).every(isLabel) ? index - 1 : index));
  return [0, ...starts].map((start, place) => table.slice(start, starts[place]));
}

/** Guesses from the columns that the workbook shows, and leaves out those that it hides. */
function shownColumns({ table, hiddenColumns = [] }: Sheet): Columns {
  const guess = guessColumns(
    table.map((row) => row.map((cell, column) => (hiddenColumns.includes(column) ? '' : cell))),
  );
  return { ...guess, header: guess.header && table[guess.start - 1] };
}

/** At first it reads neither hidden sheets, nor those of notes, nor those that list the same students again. */
export function partsOf(sheets: readonly Sheet[]): Part[] {
  const tables = sheets.flatMap((sheet) =>
    stackedTables(sheet.table).flatMap((table) => (table[0] ? { ...sheet, table } : [])),
  );
  if (tables.length === 0) throw new Refusal('empty');
  if (tables.length > MOST_PARTS) throw new Refusal('rosterTooLarge');
  const guessed = tables.map((one) => ({ ...one, columns: shownColumns(one) }));
  const places = guessed.map(
    ({ table, columns }) => (table.length - columns.start) * tableStarts(columns.roles).length,
  );
  if (sum(places) > MOST_ROSTER_ROWS) throw new Refusal('rosterTooLarge');

  const hasHeaders = guessed.some(({ columns, isHidden }) => columns.header && !isHidden);
  const sheetOf = new Map<string, string>();
  return guessed.map((part) => {
    if (part.isHidden || tables.length === 1) return { ...part, isRead: !part.isHidden };
    const names = linesOf(part, part.columns).flatMap(({ entry, whyLeftOut }) =>
      whyLeftOut ? [] : nameKey(entry),
    );
    const repeated = names.filter((name) => (sheetOf.get(name) ?? part.name) !== part.name);
    const isRead = repeated.length * 2 < names.length && (!hasHeaders || part.columns.header !== undefined);
    if (isRead) names.forEach((name) => sheetOf.set(name, part.name));
    return { ...part, isRead };
  });
}

/** Marks repeated rows. With no id, namesakes are two students, unless all names repeat, as in a log of marks. */
function withoutRepeats(lines: readonly Line[], mayBeLog: boolean): Line[] {
  const keyOf = ({ entry }: Line): string =>
    [idKey(entry), nameKey(entry), hasId(entry) ? '' : foldClass(entry.className)].join('/');
  const students = lines.filter(({ whyLeftOut }) => !whyLeftOut);
  const groups = [...groupBy(students, keyOf).values()];
  const isLog = mayBeLog && students.length > groups.length * 3;
  const repeats = new Set(
    groups.flatMap((group) => (isLog || group[0]?.entry.schoolId ? group.slice(1) : [])),
  );
  return lines.map((line) => (repeats.has(line) ? { ...line, whyLeftOut: 'repeated' } : line));
}

/** The lines of all the parts that are read. Where several sheets are, their names are their students' classes. */
export function linesOfParts(parts: readonly Part[]): Line[] {
  const isSheetPerClass = unique(parts.flatMap(({ name, isRead }) => (isRead ? name : []))).length > 1;
  const lines = parts.flatMap(({ columns, isRead, readsHiddenRows, ...sheet }, place) => {
    const className = isSheetPerClass && !UNNAMED_SHEET.test(sheet.name) ? sheet.name : '';
    const shown = readsHiddenRows ? { ...sheet, hiddenRows: undefined } : sheet;
    return isRead
      ? linesOf(shown, columns, className).map((line) => ({ ...line, key: `${place}/${line.key}` }))
      : [];
  });
  const short = shortClassNames(lines.map(({ entry }) => entry.className));
  return withoutRepeats(
    lines.map((line) => ({
      ...line,
      entry: { ...line.entry, className: short.get(line.entry.className) ?? line.entry.className },
    })),
    parts.some(({ columns }) => columns.header && columns.roles.includes('ignore')),
  );
}
