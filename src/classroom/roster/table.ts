import Papa from 'papaparse';
import { Refusal } from '../refusal';
import { findTokens } from '../codes/token';
import { cleanRows, LONGEST_CELL, SEPARATORS, type Table } from './cells';
import { headerRowOf, meaningOf } from './headings';
import { isLabel } from './labels';
import { oneNameToALine, withClassHeadings, withoutAddresses } from './typed-lists';

export const MOST_ROSTER_ROWS = 10_000;
export const LARGEST_ROSTER_BYTES = 10_000_000;
/** A quoted cell can hold several lines, so this loose bound only saves parsing a text that is far too long. */
export const MOST_LINES = 5 * MOST_ROSTER_ROWS;
const MOST_COLUMNS = 200;
const SAMPLE_ROWS = 60;

/** No text holds this character, so splitting on it leaves each line whole. */
const NO_SEPARATOR = '\u001f';

/** Refuses a table that is too large. Extra columns are dropped only under a header: with none, they could be names. */
export function withinLimits(rows: Table): string[][] {
  const narrow = rows.map((row) => row.slice(0, MOST_COLUMNS));
  const headerRow = headerRowOf(narrow);
  const isTooWide = headerRow < 0 && rows.some((row) => row.slice(MOST_COLUMNS).some(Boolean));
  if (isTooWide || rows.length - (headerRow + 1) > MOST_ROSTER_ROWS) throw new Refusal('rosterTooLarge');
  return narrow;
}

/** The separator that gives the most known headings, or else the first that splits most lines. */
function separatorOf(lines: readonly string[]): string {
  const trials = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n' });
    const rows = cleanRows(data.map((row) => row.slice(0, MOST_COLUMNS)));
    const body = rows.filter((row) => row.length > 1 || !isLabel(row[0] ?? ''));
    const isWide = body.filter((row) => row.length > 1).length * 2 >= Math.max(1, body.length);
    return { delimiter, score: headingsIn(rows) + Number(isWide) / 2 };
  });
  const best = trials.reduce((held, trial) => (trial.score > held.score ? trial : held));
  // People write "Family, Given" with a space, and programs write columns without.
  const isProse = lines.every((line) =>
    /^[^,]*(, [^,\d@]*(, (Jr|Sr|I+)\.?)?\s*)?$/.test(line.slice(0, LONGEST_CELL)),
  );
  return best.score >= 1 || (best.score > 0 && !(best.delimiter === ',' && isProse))
    ? best.delimiter
    : NO_SEPARATOR;
}

function headingsIn(rows: Table): number {
  const header = rows[headerRowOf(rows)] ?? [];
  return header.length > 1 ? header.filter(meaningOf).length : 0;
}

export function tableOfText(source: string): Table {
  if (source.length > LARGEST_ROSTER_BYTES) throw new Refusal('rosterTooLarge');
  if (findTokens('report', source).length > 0) throw new Refusal('isReport');
  if (/^\s*(<(\?xml|!doctype|html|table)|\{\\rtf)/i.test(source)) throw new Refusal('workbook');
  // eslint-disable-next-line no-control-regex -- These are what tells a program's file from text.
  if (/^\s*[[{]\s*["[{]|[\0-\x08\x0e-\x19]/.test(source)) throw new Refusal('notRoster');
  const [declaration = '', declared] = /^\ufeff?"?sep=(.).*/i.exec(source) ?? [];
  const written = withClassHeadings(withoutAddresses(source.slice(declaration.length)))
    .split(/\r\n|[\r\n\u0085\u2028]/)
    .filter((line) => /[^\s,;|"]/.test(line) || line.split('"').length % 2 === 0);
  if (written.length > MOST_LINES) throw new Refusal('rosterTooLarge');
  const lines = oneNameToALine(written.map((line) => line.replace(/(^|[,;|\t]) +"/g, '$1"')));

  const delimiter = declared ?? separatorOf(lines.slice(0, SAMPLE_ROWS));
  const { data, errors } = Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n' });
  // In a typed list, quotes that close on their own line mark a nickname.
  const isTyped = lines.every((line) => line.split('"').length % 2 === 1 && !line.includes(delimiter));
  if (errors.length > 0 && !isTyped) throw new Refusal('openQuote');
  const aligned = delimiter === NO_SEPARATOR ? lines.map((line) => line.trim().split(/ {2,}/)) : [];
  const rows = errors.length > 0 ? lines.map((line) => [line]) : data;
  return cleanRows(withinLimits(headingsIn(aligned) > 1 ? aligned : rows));
}
