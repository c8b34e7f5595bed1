// Reads class lists that people have typed or pasted, which are looser than tables.
import Papa from 'papaparse';
import { filled, SEPARATORS } from './cells';
import { meaningOf } from './headings';
import { classOfHeading, isClassCode, isLabel } from './labels';

/** A line with more cells than this is a list of students, and not one student's details. */
const LONGEST_RECORD = 8;
const LONGEST_TYPED_LIST = 300_000;
const LINES_JUDGED = 100;

/** The names on a line that lists them: "Class 3A: Ana, Ben and Cy". One comma is only "Family, Given". */
function namesAlong(line: string, isAlone: boolean): string[] | undefined {
  const [, heading = '', rest = ''] = /^([^:]{1,40}:) (.+)/.exec(line) ?? [];
  const leadIn = classOfHeading(heading) ? [heading] : [];
  const delimiter = SEPARATORS.find((one) => line.includes(one));
  const [row = []] = Papa.parse<string[]>(leadIn.length > 0 ? rest : line, { delimiter }).data;
  const names = filled(row.flatMap((cell) => cell.split(/ (?:and|&) /)).map((name) => name.trim()));
  const others = names.filter((name) => !/\p{L}{2}/u.test(name) || /@|^Jr\b|^\d/.test(name) || isLabel(name));
  const isList =
    isAlone ||
    names.length > LONGEST_RECORD ||
    names.filter((name) => name.includes(' ') && line.includes(`, ${name}`)).length > 1;
  return leadIn.length > 0 || (isList && names.length > 2 && others.length * 10 < names.length)
    ? [...leadIn, ...names]
    : undefined;
}

/** Takes mail addresses off names. A mail program's line of recipients becomes a name on each line. */
export function withoutAddresses(text: string): string {
  return text
    .replace(/ ?<[^\s<>@]{1,64}@[^\s<>]{1,255}>([,;] (?=[^<\n]{1,130}<))?/g, (_, more) => (more ? '\n' : ''))
    .replace(/(\p{L}):? (?:[-–] )?\(?[\w.+-]{1,64}@[\w.-]{1,255}\)?/gu, '$1');
}

/** Where each paragraph of whole names stands under a single word, as "Robins", that word is their class. */
export function withClassHeadings(text: string): string {
  const paragraphs = text.trim().split(/(?:\r?\n){2,}/, LINES_JUDGED);
  const isHeaded = (paragraph: string): boolean => {
    const [heading = '', ...names] = paragraph.split(/\r?\n/, LINES_JUDGED);
    return /^\p{L}+$/u.test(heading) && names.length > 0 && names.every((name) => name.trim().includes(' '));
  };
  if (paragraphs.length < 2 || !paragraphs.every(isHeaded)) return text;
  return text.replace(/^\p{L}+(?=\r?$)/gmu, (word) =>
    isLabel(word) || meaningOf(word) ? word : `Class: ${word}`,
  );
}

/** Unless the lines are a table with headings, one that lists names becomes a line for each. */
export function oneNameToALine(lines: string[]): string[] {
  if (lines.join().length > LONGEST_TYPED_LIST) return lines;
  const wide = lines.map((line) => line.split(/[,;|\t]/, LINES_JUDGED)).filter(({ length }) => length > 1);
  if (wide.length > LINES_JUDGED || wide.some((cells) => cells.some(meaningOf))) return lines;
  return lines.flatMap((line) => namesAlong(line, wide.length === 1) ?? line);
}

const LIST_MARK = /^(?:#?\d+(?:[.):-]+ ?| (?:[-–] )?)(?=[\p{L}"“])|[-*•·☐] )/u;
/** What may follow a typed name: a telephone number, a street, or anything after a dash. */
const AFTER_NAME = / (?:[-–—] .*|[(+]*\d[\d ()./-]{6,}|\d+ \p{L}+ \p{L}.*)$/u;

/** A typed line: "3. Ana Gil (3B)", "Ana Gil - 3B", "Ana Gil - 4 Elm Road". */
export function typedName(cell: string): { whole: string; className: string } {
  const line = cell.replace(LIST_MARK, '');
  const [, name = '', code = ''] = /^(.+?) (?:[-–—] )?\(?(\d[^\s()]*)\)?$/.exec(line) ?? [];
  const [whole, className] = isClassCode(code) ? [name, code] : [line, ''];
  return { whole: whole.replace(AFTER_NAME, '').replace(/[;,]$/, ''), className };
}
