import { cleanName } from '../../record/names';
import { unguarded } from '../figures/spreadsheet';

export type Cells = readonly string[];
export type Table = readonly Cells[];

export const SEPARATORS = ['\t', ';', '|', ','];

/** Far longer than any name. Cutting cells here bounds the work that one can cause. */
export const LONGEST_CELL = 500;
/** Most cells need no cleaning, and a large gradebook has millions. */
const PLAIN_CELL = /^\w{0,60}$/;

/** Normalizes a cell: wide East Asian letters, a chat's **bold** marks, and the ".0" that programs add to an id. */
export function cleanCell(cell: string): string {
  if (PLAIN_CELL.test(cell)) return cell;
  const plain = cleanName(cell.trim().slice(0, LONGEST_CELL))
    .replace(/[（）０-９Ａ-Ｚａ-ｚ]+/g, (wide) => wide.normalize('NFKC'))
    .replace(/\*\*([^*]+)\*\*/g, '$1')
    .replace(/^(\d+)\.0$/, '$1');
  return unguarded(plain);
}

export const filled = (row: Cells): string[] => row.filter(Boolean);

export const cleanRows = (rows: Table): Table =>
  rows.map((row) => row.map(cleanCell)).filter((row) => row.some(Boolean));

export const cellsIn = (body: Table, column = -1): string[] => body.flatMap((row) => row[column] || []);

export const mostly = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  items.filter(test).length * 2 > items.length;

export const mostlyLike = (cells: readonly string[], pattern: RegExp): boolean =>
  mostly(cells, (cell) => pattern.test(cell));

/** A table, with what a workbook says of it besides its cells. Rows are known by identity. */
export interface Sheet {
  readonly name: string;
  readonly table: Table;
  readonly isHidden?: boolean;
  readonly hiddenRows?: ReadonlySet<Cells>;
  readonly hiddenColumns?: readonly number[];
  /** For each row, the columns in which its cell is merged with the one above. */
  readonly merged?: ReadonlyMap<Cells, readonly number[]>;
}

export const hiddenRowCount = ({ table, hiddenRows }: Sheet): number =>
  table.filter((row) => hiddenRows?.has(row)).length;
