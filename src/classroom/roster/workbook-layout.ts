// What the workbook reader does not tell: which cells are hidden or merged, and how much it would cost to read them.
import { strFromU8 } from 'fflate';
import { Parser } from 'saxen';
import { sum } from '../../core/numbers';

type Attributes = Partial<Record<string, string>>;

/** Rows and columns count from 0. */
type Place = Readonly<Record<'row' | 'column', number>>;

export interface Layout {
  readonly hiddenRows: number[];
  readonly hiddenColumns: [from: number, to: number][];
  readonly merges: [first: Place, last: Place][];
  /** How far down the values reach. */
  readonly height: number;
  /** The reader fills in every row and cell up to the furthest, so even a small file could use up the memory. */
  readonly cost: number;
}

function forEachTag(xml: Uint8Array | undefined, hear: (tag: string, attributes: Attributes) => void): void {
  const parser = new Parser();
  parser.on('openTag', (name, attributes) => hear(name.slice(name.indexOf(':') + 1), attributes()));
  if (xml) parser.parse(strFromU8(xml));
}

function placeOf(address = ''): Place {
  const [, letters = '', row] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  const column = [...letters].reduce((before, letter) => before * 26 + parseInt(letter, 36) - 9, 0);
  return { row: Number(row ?? 0) - 1, column: column - 1 };
}

const isHidden = ({ hidden, ht, width }: Attributes): boolean =>
  hidden === '1' || hidden === 'true' || Number(ht ?? width) === 0;

export function layoutOf(xml: Uint8Array | undefined): Layout {
  const marks: Omit<Layout, 'height' | 'cost'> = { hiddenRows: [], hiddenColumns: [], merges: [] };
  let [row, cell, width, height, depth] = [0, placeOf(), 0, 0, 0];
  forEachTag(xml, (tag, attributes) => {
    const { r, min, max, ref = '' } = attributes;
    if (tag === 'row') row = Number(r) || row + 1;
    if (tag === 'c') cell = placeOf(r);
    if (tag === 'v' || tag === 'is')
      [width, height] = [Math.max(width, cell.column + 1), Math.max(height, cell.row + 1)];
    if (tag === 'row' && isHidden(attributes)) marks.hiddenRows.push(row - 1);
    if (tag === 'col' && isHidden(attributes)) marks.hiddenColumns.push([Number(min) - 1, Number(max) - 1]);
    if (tag === 'mergeCell') marks.merges.push([placeOf(ref.split(':')[0]), placeOf(ref.split(':')[1])]);
    depth = Math.max(depth, row, cell.row + 1);
  });
  const merged = sum(
    marks.merges.map(([first, last]) => Math.max(0, Math.min(last.row, height) - first.row)),
  );
  return { ...marks, height, cost: width * height + depth + merged };
}

/** The workbook's tabs in order. One that is not a sheet of cells, such as a chart, has no path. */
export function tabsOf(files: Partial<Record<string, Uint8Array>>): { isHidden: boolean; path: string }[] {
  const paths = new Map<string | undefined, string>();
  forEachTag(files['xl/_rels/workbook.xml.rels'], (_, { Id, Type, Target = '' }) => {
    if (Type?.endsWith('/worksheet'))
      paths.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`);
  });
  const tabs: ReturnType<typeof tabsOf> = [];
  forEachTag(files['xl/workbook.xml'], (tag, { name, state = 'visible', ...others }) => {
    const id = Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1];
    if (tag === 'sheet' && name) tabs.push({ isHidden: state !== 'visible', path: paths.get(id) ?? '' });
  });
  return tabs;
}
