// Reads each row of a table as a student, or says why it is not one.
import { unique } from '../../core/lists';
import { range } from '../../core/numbers';
import { fullName, nameProblem } from '../../record/names';
import { clipped } from '../identity';
import { cellsIn, filled, mostly, type Cells, type Sheet, type Table } from './cells';
import { LEADING_ROLES, tableStarts, type Columns } from './columns';
import { ADULT, meaningOf, saysStudent, type ColumnRole } from './headings';
import { classOfHeading, hasLeft, isLabel, isNoChild } from './labels';
import { schoolYearOf } from './school-years';
import { splitName, type Name } from './split-name';
import { typedName } from './typed-lists';

/** All that is kept of a row. */
export interface Entry extends Name {
  readonly className: string;
  readonly schoolId: string;
  readonly schoolYear?: number | null;
}

type WhyLeftOut = 'notStudent' | 'heading' | 'aboveStart' | 'otherColumn' | 'tooLong' | 'repeated' | 'hidden';

/** One child's place in a table, or something else that stood there. */
export interface Line {
  /** The line's place in the file, so that the teacher's edit stays with it when a column's role changes. */
  readonly key: string;
  readonly text: string;
  readonly entry: Entry;
  /** The ways to split the name, where that was a guess. */
  readonly splits: readonly Name[];
  /** The name on the register, since the entry has the one that the child goes by. */
  readonly registered?: Name;
  readonly whyLeftOut?: WhyLeftOut;
}

export const LONGEST_ID = 64;
const MAY_BE_NAME = /^(?!.*@).*(?:\p{L}{2}|\p{Lo})/u;
const NO_NAME = /^(?:\P{L}*|n\/a|none)$/iu;

function lineOf(key: string, textOf: (role: ColumnRole) => string, hasTwoSurnames = false): Line {
  const { whole, className } = typedName(textOf('full') || textOf('reversed'));
  const [given, family] = [typedName(textOf('given')).whole, textOf('family')];
  const ways = whole ? splitName(whole, !textOf('full'), hasTwoSurnames) : [];
  const [registered = { name: given || family, familyName: given && family }] = ways;
  function called({ name, familyName }: Name): Name {
    const preferred = textOf('preferred');
    if (NO_NAME.test(preferred)) return { name, familyName };
    const isWhole = preferred.endsWith(` ${familyName}`);
    return { name: isWhole ? preferred.slice(0, -familyName.length - 1) : preferred, familyName };
  }
  const entry = {
    ...called(registered),
    className: textOf('className') || className,
    schoolId: clipped(textOf('schoolId'), LONGEST_ID),
  };
  return { key, text: fullName(entry), entry, registered, splits: ways.length > 1 ? ways.map(called) : [] };
}

const leftOut = (key: string, text: string, whyLeftOut: WhyLeftOut): Line => ({
  ...lineOf(key, (role) => (role === 'full' ? text : '')),
  text,
  whyLeftOut,
});

/** Roles cannot all be listed. So where a column calls anyone a student, those whom it calls anything else are not. */
function createStudentTest(header: Cells, body: Table): (row: Cells) => boolean {
  const isStudentsRole = (cell: string): boolean => cell.split(/[,;|]/).some(saysStudent);
  const columns = [...header.keys()].filter((column) => meaningOf(header[column] ?? '')?.role === 'standing');
  const ofRoles = columns.filter((column) => cellsIn(body, column).some(isStudentsRole));
  const fits = (cell = '', isRole: boolean): boolean =>
    !hasLeft(cell) && !ADULT.test(cell) && (!cell || !isRole || isStudentsRole(cell));
  return (row) => columns.every((column) => fits(row[column], ofRoles.includes(column)));
}

/** The lines of the table that lies between two columns. A single class column serves every table. */
function linesBetween(sheet: Sheet, columns: Columns, classAbove: string, from: number, to: number): Line[] {
  const { header = [], start, roles, hasTwoSurnames } = columns;
  const own = range(from, to - 1);
  const isShared = roles.indexOf('className') === roles.lastIndexOf('className');
  const columnsOf = (role: ColumnRole): number[] =>
    (role === 'className' && isShared ? [...roles.keys()] : own).filter((column) => roles[column] === role);
  const cellsOf = (row: Cells): string[] => filled(row.slice(from, to));
  const isWide = mostly(sheet.table.slice(start), (row) => cellsOf(row).length > 1);
  const isStudent = createStudentTest(header, sheet.table.slice(start));
  // A year's column is one even if its heading is unknown. A class gives a year only where it says so.
  const yearIn = (row: Cells, column: number): number | undefined =>
    schoolYearOf(`${roles[column] === 'year' ? 'grade' : ''} ${header[column] ?? ''}`, row[column] ?? '');
  const yearColumns = columnsOf(roles.includes('year') ? 'year' : 'className');

  return sheet.table.flatMap((row, index): Line | [] => {
    const cells = cellsOf(row);
    const [key, text] = [`${index}/${from}`, cells.join(' ')];
    // A name that is merged over several rows, as beside a child's two parents, is one child.
    const isRepeat = sheet.merged
      ?.get(row)
      ?.some((one) => own.includes(one) && LEADING_ROLES.includes(roles[one]));
    if (isRepeat || !/[\p{L}\p{N}\p{So}]/u.test(text) || cells.join() === cellsOf(header).join()) return [];
    const titles = cells.length > 1 && index >= start ? [] : ADULT.test(text) ? cells : [text, ...cells];
    const heading = titles.map(classOfHeading).find(Boolean);
    classAbove = heading ?? classAbove;
    if (heading || index < start) return leftOut(key, text, heading ? 'heading' : 'aboveStart');

    const textOf = (role: ColumnRole): string =>
      columnsOf(role)
        .flatMap((one) => row[one] || [])
        .join(' ');
    const line = lineOf(key, textOf, hasTwoSurnames);
    const [schoolYear = schoolYearOf('', classAbove)] = yearColumns.flatMap((one) => yearIn(row, one) ?? []);
    const entry = { ...line.entry, className: line.entry.className || classAbove, schoolYear };
    const isNote = cells.length === 1 && (isLabel(text) || (isWide && /\d/.test(line.text)));
    if (isNote || nameProblem(entry.name) === 'empty') return leftOut(key, text, 'notStudent');
    const isTooLong = [entry.name, entry.familyName].map(nameProblem).includes('tooLong');
    const fault = isNoChild(line.text) || !isStudent(row) ? 'notStudent' : isTooLong && 'tooLong';
    const whyLeftOut = fault || (sheet.hiddenRows?.has(row) ? 'hidden' : undefined);
    return { ...line, entry, whyLeftOut, text: whyLeftOut && header.length === 0 ? text : line.text };
  });
}

export function linesOf(sheet: Sheet, columns: Columns, className = ''): Line[] {
  const { header, start, roles } = columns;
  // With no heading to say what they are, words in a column that is not read may be children.
  const isUnread = (cell: string, column: number): boolean =>
    roles[column] === 'ignore' && !header?.[column] && MAY_BE_NAME.test(cell);
  const unread = unique(sheet.table.slice(start).flatMap((row) => row.filter(isUnread)));
  return [
    ...tableStarts(roles).flatMap((from, place, starts) =>
      linesBetween(sheet, columns, className, from, starts[place + 1] ?? roles.length),
    ),
    ...unread.map((cell) => leftOut(`unread/${cell}`, cell, 'otherColumn')),
  ];
}
