import { clamp } from '../../core/numbers';
import { foldName } from '../../record/names';
import { filled, type Table } from './cells';
import { FILLER_WORDS, HEADINGS, STUDENT_WORDS } from './heading-words';
import { remembered } from './remembered';

/** `reversed` is a whole name with the family name first. */
export const COLUMN_ROLES = [
  'ignore',
  'given',
  'preferred',
  'family',
  'full',
  'reversed',
  'className',
  'year',
  'schoolId',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

export interface Meaning {
  readonly role: keyof typeof HEADINGS;
  /** The lower, the surer. */
  readonly rank: number;
}

/** Arabic is written with its vowels, hamzas and stretched letters, or without. In "Nº", the º folds to a letter. */
const fold = (text: string): string => foldName(text.replace(/[º°ª]/g, '')).replace(/\u0640|\p{M}/gu, '');
const listed = (words: string): string[] => words.split(/\s+/).map(fold);

const MEANINGS = new Map(
  Object.entries(HEADINGS).flatMap(([role, words]) =>
    listed(words).map((word, rank) => [word, { role, rank } as Meaning] as const),
  ),
);
const STUDENTS = new Set(listed(STUDENT_WORDS).flatMap((word) => [word, `${word}s`]));
const FILLERS = new Set(listed(FILLER_WORDS));
const LONGEST_HEADING = 60;

/** Programs join words with capitals, dots and underscores, as in `SchuelerVorname` and `student.first_name`. */
const wordsOf = (text: string): string[] =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/^(?:student|pupil|sch(?:ü|ue)ler)/i, '$& ')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .flatMap((word) => fold(word) || []);

/** Whether a text says "student" and no more, in any language: "Élève", "Alumno/a", "LEARNER". */
export function saysStudent(text: string): boolean {
  const words = wordsOf(text).filter((word) => !FILLERS.has(word));
  return words.length > 0 && words.every((word) => STUDENTS.has(word));
}

function meaningOfWords(text: string): Meaning | undefined {
  const words = wordsOf(text);
  const own = words.filter((word) => !FILLERS.has(word) && !STUDENTS.has(word)).join('');
  // A bare "Number" counts the rows, while a "Student Number" is an id.
  const owned = words.some((word) => STUDENTS.has(word)) ? [`student${own}`, `${own}student`] : [];
  const found = [words.join(''), own, own.replace(/s$/, ''), ...owned].map((key) => MEANINGS.get(key));
  return found.find(Boolean) ?? (saysStudent(text) ? { role: 'name', rank: MEANINGS.size } : undefined);
}

/** An adult, in a heading ("Nom du responsable"), a role or a remark. */
export const ADULT =
  /teacher|admin|aide|staff|parent|guardian|relative|contact|mother|father|proctor|observer|instructor|coach|assistant|principal|profesor|docente|maestr|madre|padre|director|enseignant|responsable|personnel|lehr(?:er|kraft|person)|eltern|mutter|vater|professor|responsável|encarregado|معلم|مدرس(?![ةي])|أستاذ|مدير|ولي/i;

export const meaningOf = remembered((cell): Meaning | undefined => {
  if (cell.length > LONGEST_HEADING || ADULT.test(cell)) return undefined;
  const bare = cell.replace(/\(.*?\)|\[.*?\]/g, '');
  // A translated heading may keep its program's name for it: "Nom complet (FULL_NAME)".
  const code = /\(([A-Z]+_[A-Z_]+)\)/.exec(cell)?.[1];
  const meaning = meaningOfWords(cell) ?? meaningOfWords(code ?? bare) ?? meaningOfWords(bare);
  if (meaning) return meaning;
  // A heading may be in two languages: "Klasse / Class", "Class الصف".
  const halves = bare.match(/\p{sc=Arab}[^/A-Za-z]*|\p{sc=Latn}[^/\p{sc=Arab}]*/gu) ?? [];
  const meanings = halves.length > 1 ? halves.map(meaningOfWords) : [];
  return meanings.every(Boolean) ? meanings[0] : undefined;
});

export function isNameRole(role: string | undefined): boolean {
  return ['given', 'preferred', 'family', 'name', 'full', 'reversed'].includes(role ?? '');
}

const ROWS_SEARCHED = 40;

/** The index of the header: the row that names the most roles, or -1 if there is none. */
export function headerRowOf(rows: Table): number {
  const scores = rows.slice(0, ROWS_SEARCHED).map((row) => {
    const roles = new Set(row.flatMap((cell) => meaningOf(cell)?.role ?? []));
    // A row of other known headings is a header too, and must not become a student.
    const isHeadings = new Set(row.filter(meaningOf)).size >= clamp(filled(row).length, 2, 3);
    return isHeadings || [...roles].some(isNameRole) ? roles.size : 0;
  });
  const best = Math.max(1, ...scores);
  const index = scores.indexOf(best);
  if (index < 0 || best > 1) return index;
  // A row with one known heading may be data, since "Child", "Last" or "student" can be a family name or a role.
  const [row = [], next = []] = rows.slice(index);
  // Merged headings are two rows high, and then start alike too.
  const recurs = row.some((cell, column) => meaningOf(cell) && cell === next[column]) && row[0] !== next[0];
  const followsData = filled(rows[index - 1] ?? []).length >= Math.max(2, filled(row).length);
  return (recurs || followsData) && !row.some((cell) => /name|nom|اسم/i.test(cell)) ? -1 : index;
}
