import { unzipSync, zipSync, type Unzipped } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { itemAt } from '../../core/lists';
import { Refusal } from '../refusal';
import { cleanCell, type Sheet } from './cells';
import { MOST_PARTS } from './parts';
import { MOST_LINES, withinLimits } from './table';
import { layoutOf, tabsOf, type Layout } from './workbook-layout';

const LARGEST_UNPACKED_BYTES = 30_000_000;
const MOST_CELLS = 3_000_000;

function unpacked(bytes: Uint8Array): Unzipped {
  const isRead = ({ name }: { name: string }): boolean => /^xl\/.*\.(xml|rels)$/.test(name);
  // The sizes are added up before anything is unpacked.
  let size = 0;
  unzipSync(bytes, { filter: (file) => ((size += isRead(file) ? file.originalSize : 0), false) });
  if (size === 0) throw new Refusal('workbook');
  if (size > LARGEST_UNPACKED_BYTES) throw new Refusal('rosterTooLarge');
  return unzipSync(bytes, { filter: isRead });
}

/** A spreadsheet turns the class 3/4 into a date. What was typed cannot be recovered, so the date is shown. */
const cellText = (value: unknown): string =>
  cleanCell(
    value instanceof Date ? (value.toJSON() ?? '').slice(0, 10) : String((value as string | null) ?? ''),
  );

function sheetOf(
  data: readonly unknown[][],
  { hiddenRows, hiddenColumns, merges }: Layout,
): Omit<Sheet, 'name'> {
  const numbers = [...data.keys()].filter((number) => data[number]?.some(cellText));
  const table = withinLimits(numbers.map((number) => itemAt(data, number).map(cellText)));
  const rows = new Map(numbers.map((number, index) => [number, itemAt(table, index)]));
  const merged = new Map<readonly string[], number[]>(table.map((row) => [row, []]));
  // A merged cell is copied down, but not across, where it would turn a title into a row of names.
  for (const [{ row: top, column }, last] of merges)
    for (let number = top + 1; number <= Math.min(last.row, data.length); number++) {
      const [row, cell] = [rows.get(number), rows.get(top)?.[column]];
      if (!row || !cell) continue;
      row[column] = cell;
      merged.get(row)?.push(column);
    }
  const isHidden = (column: number): boolean =>
    hiddenColumns.some(([from, to]) => from <= column && column <= to) && table.some((row) => row[column]);
  return {
    table,
    merged,
    hiddenRows: new Set(hiddenRows.flatMap((number) => (rows.has(number) ? [rows.get(number) ?? []] : []))),
    hiddenColumns: [...(table[0] ?? []).keys()].filter(isHidden),
  };
}

export async function sheetsOfWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const files = unpacked(bytes);
    const tabs = tabsOf(files).flatMap((tab, index) => (tab.path ? { ...tab, number: index + 1 } : []));
    if (tabs.length > MOST_PARTS) throw new Refusal('rosterTooLarge');
    let [rows, cells] = [0, 0];
    const layouts = tabs.map(({ path }) => {
      const layout = layoutOf(files[path]);
      if ((rows += layout.height) > MOST_LINES || (cells += layout.cost) > MOST_CELLS)
        throw new Refusal('rosterTooLarge');
      return layout;
    });
    // Repacked uncompressed, because the reader may otherwise start a worker, which the security policy forbids.
    const plain = zipSync(files, { level: 0 }).slice().buffer;
    // The reader takes `sheets`, though its types do not say so. Without it, a chart's tab stops the reading.
    const options = { trim: true, sheets: tabs.map(({ number }) => number) };
    return (await readWorkbook(plain, options)).map(({ sheet, data }, index) => ({
      name: sheet,
      isHidden: tabs[index]?.isHidden,
      ...sheetOf(data, itemAt(layouts, index)),
    }));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('altered');
  }
}
