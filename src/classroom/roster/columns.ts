import { sortedBy } from '../../core/lists';
import { range } from '../../core/numbers';
import { cellsIn, filled, mostly, mostlyLike, type Cells, type Table } from './cells';
import { rolesWithoutHeader, startsWithHeadings, titleRowCount, wordyColumns } from './columns-by-content';
import { ADULT, headerRowOf, isNameRole, meaningOf, type ColumnRole, type Meaning } from './headings';
import { isClassCode, isLabel } from './labels';
import { schoolYearOf } from './school-years';
import { isInCapitals } from './split-name';

/** How to read a table. The teacher can correct it. */
export interface Columns {
  readonly header?: Cells;
  /** The first row that may hold a student. */
  readonly start: number;
  /** Each column's role. If the roles of a name repeat, a second table stands beside the first. */
  readonly roles: readonly ColumnRole[];
  readonly hasTwoSurnames: boolean;
  /** The headings do not settle which column is which, so the teacher is shown a sample and asked. */
  readonly isGuess: boolean;
}

type Guess = Pick<Columns, 'roles' | 'isGuess'>;

/** Each child has one of these. */
export const LEADING_ROLES: readonly (ColumnRole | undefined)[] = ['given', 'full', 'reversed'];

const ROWS_JUDGED = 300;
const SPANISH_OR_PORTUGUESE = /apellidos|nombre|alum?n[oa]|estudi?ante|\bnome\b/i;
/** French, Spanish and German lists often put the family name first, with nothing to show it. */
const EITHER_ORDER = /[ée]l[èe]ve|\bnoms?\b|nombre|alumn|estudiante|sch[üu]e?ler|klasse/i;
/** The "A" of 3A, or the "3". */
const HALF_A_CLASS = /^(?:\p{L}|\d|[IVX]+)$/u;

const isSpaced = (body: Table, column?: number): boolean => mostlyLike(cellsIn(body, column), /[ ,]/);
const startsInCapitals = (name: string): boolean =>
  isInCapitals(name.split(' ')[0] ?? '') && !isInCapitals(name);

/** The column at which each table starts. Most files have one, but a name's roles may repeat along the row. */
export function tableStarts(roles: readonly ColumnRole[]): number[] {
  const [first = 0, ...others] = [...roles.keys()].filter((column) => LEADING_ROLES.includes(roles[column]));
  return [0, ...others.map((column) => Math.max(column - first, first + 1))];
}

/** The columns that have a heading of this meaning, the surest first. */
type Finder = (role: Meaning['role']) => number[];
type Choice = [role: ColumnRole, column: number | undefined];

/** A plain "Name" is the given name beside "Surname", the family name beside "Prénom", and otherwise the whole. */
function nameColumns(find: Finder, body: Table): Choice[] {
  const [[name], [preferred]] = [find('name'), find('preferred')];
  const holds = (whole = '', part = ''): boolean =>
    whole !== part && ` ${whole.replace(',', ' ')} `.includes(` ${part} `);
  const nameBeside = (other?: number): number | undefined =>
    find('name').find(
      (column) => other !== undefined && mostly(body, (row) => !holds(row[column], row[other])),
    );
  const given =
    find('given')[0] ?? nameBeside(find('family')[0]) ?? (isSpaced(body, name) ? undefined : preferred);
  const family = find('family')[0] ?? nameBeside(given);
  const whole = find('full')[0] ?? find('reversed')[0] ?? name;
  if (whole !== undefined && (given === undefined || family === undefined))
    return [[whole === find('reversed')[0] ? 'reversed' : 'full', whole]];
  return [
    ['given', given],
    ['family', find('prefix')[0]],
    ['family', family],
    ['family', find('secondFamily')[0]],
  ];
}

/** "Grade 3, group A" and "grade 4, group A" are two classes, so half a class's name takes the year's column too. */
function classColumns(find: Finder, body: Table, [named, next] = find('className')): Choice[] {
  const [year = next] = find('year');
  const cells = cellsIn(body, named);
  const isYear = year !== next || cellsIn(body, next).some((cell) => schoolYearOf('', cell) !== undefined);
  const isHalf = mostlyLike(cells, HALF_A_CLASS) && (next !== undefined || mostlyLike(cells, /\p{L}/u));
  return [['className', named], isHalf ? ['className', next ?? year] : ['year', isYear ? year : undefined]];
}

function rolesOfHeader(above: Cells, header: Cells, body: Table, width: number): Guess {
  // A row above the header may group its columns, as "Student" and "Parent" do, unless it is a title.
  const isGrouped = filled(above).length > 1 && !above.some((cell) => isLabel(cell) && !meaningOf(cell));
  const headings = header.map((cell, column) =>
    ADULT.test(cell) || (isGrouped && ADULT.test(filled(above.slice(0, column + 1)).pop() ?? '')) ? '' : cell,
  );
  const meanings = headings.map(meaningOf);
  const isSparse = (column: number): boolean => cellsIn(body, column).length * 2 < body.length;
  const used = [...headings.keys()].filter((column) => headings[column] && body.some((row) => row[column]));
  const ranked = sortedBy(used, (column) => (meanings[column]?.rank ?? 0) + (isSparse(column) ? 1000 : 0));
  const find: Finder = (role) => ranked.filter((column) => meanings[column]?.role === role);
  const unknown = used.filter((column) => !meanings[column] && !isSparse(column));
  const coded = unknown.filter((column) => mostly(cellsIn(body, column), isClassCode)).slice(0, 1);

  const choices: Choice[] = [
    ...nameColumns(find, body),
    ...classColumns(find, body, find('className').length > 0 ? undefined : coded),
    ['preferred', find('preferred')[0]],
    ['schoolId', find('schoolId')[0]],
  ];
  // A table beside the first repeats its headings, or stands past an empty column with others like them.
  const gap = header.findIndex((cell, column) => column > 0 && !cell && !body.some((row) => row[column]));
  const likeOf = (column: number): string | undefined =>
    meaningOf(headings[column]?.replace(/\d+$/, '') ?? '')?.role;
  const repeats = (chosen: number, column: number): boolean =>
    headings[chosen] === headings[column] ||
    (chosen < gap && gap < column && likeOf(column) === (likeOf(chosen) ?? ''));
  const roles = range(0, width - 1).map(
    (column) =>
      choices.find(([, chosen]) => chosen !== undefined && repeats(chosen, column))?.[0] ?? 'ignore',
  );

  const [given, whole] = [roles.indexOf('given'), Math.max(roles.indexOf('full'), roles.indexOf('reversed'))];
  const showsOrder = (cell: string): boolean => cell.includes(',') || startsInCapitals(cell);
  const doubts = [
    // Part of the name may be under a heading that is not known.
    !(given >= 0 && roles.includes('family')) &&
      !isSpaced(body, whole) &&
      wordyColumns(body, unknown).length > 0,
    meanings[given]?.role === 'name' && isSpaced(body, given),
    roles[whole] === 'full' &&
      isSpaced(body, whole) &&
      EITHER_ORDER.test(header.join()) &&
      !mostly(cellsIn(body, whole), showsOrder),
    roles.some((role, column) => role === 'className' && column !== find('className')[0]),
    // Names that repeat may be a second table, or the parents'.
    tableStarts(roles).length > 1,
  ];
  return { roles, isGuess: doubts.includes(true) };
}

export function guessColumns(table: Table): Columns {
  const width = table.reduce((widest, row) => Math.max(widest, row.length), 0);
  const headerRow = headerRowOf(table);
  const header = table[headerRow];
  const titles = header ? headerRow : titleRowCount(table);
  const start = titles + Number(header !== undefined || startsWithHeadings(table.slice(titles)));
  const above = table[titles - 1] ?? [];
  const body = table.slice(start);
  const sample = body.slice(0, ROWS_JUDGED).filter((row) => !filled(row).every(isLabel));
  const { roles, isGuess } = header
    ? rolesOfHeader(above, header, body, width)
    : {
        roles: rolesWithoutHeader(sample, width, above),
        isGuess: sample.some((row) => filled(row).length > 1),
      };
  return {
    header,
    start,
    isGuess,
    // Where most names start in capitals, the others are in the same order.
    roles: roles.map((role, column) =>
      role === 'full' && mostly(cellsIn(sample, column), startsInCapitals) ? 'reversed' : role,
    ),
    hasTwoSurnames:
      header?.some((cell, column) => isNameRole(roles[column]) && SPANISH_OR_PORTUGUESE.test(cell)) ?? false,
  };
}
