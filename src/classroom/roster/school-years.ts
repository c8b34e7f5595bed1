// Reads a school year as each country writes it. The app counts from 0 at age five, as American grades do.
import { plainDigits } from '../../core/digits';
import { SCHOOL_YEARS } from '../../record/school-year';

/** Years that have names, from year 0 up. */
const NAMED_YEARS = [
  /\D (?:[TP]?K|KG\d?|GS)\b|kindergarten|reception|\bprep\b|infantil|vorschule|year.* R$|روضة|تمهيدي/i,
  /\D[ /-]CP\b|ال[أا]ول/,
  /\bCE1\b|الثاني/,
  /\bCE2\b|الثالث/,
  /\bCM1\b|الرابع/,
  /\bCM2\b|الخامس/,
  /\b6 ?[èe]me\b|السادس/i,
];

/** Years that are numbered, with what to add to the number. England's Year 3 is a year younger than Grade 3. */
const NUMBERED_YEARS: readonly (readonly [RegExp, number])[] = [
  [/year ?level\D*(\d+)$/i, 0],
  [/(?:year|\byr|\bY(?=\d))\D*(\d+)\D*$/iu, -1],
  // Scotland's and Northern Ireland's P7 ends primary school, as England's Year 6 does.
  [/\bP(\d)\D*$/iu, -2],
  [/groep\D*(\d+)\p{L}?$/iu, -3],
  // Noor numbers the third year 0330.
  [/(?:الصف 0?| 0)(\d)30$/, 0],
  [/(?:grad[eo]|jahrgang|stufe|nivel|s[eé]rie|\bano\b)\D*(\d+)\D*$/i, 0],
  [/(?:klasse\S*|الصف|المستوى) (\d+)\D*$/i, 0],
  [/(\d+)\.?[º°ª]/, 0],
];

/** Secondary schools count from one again. */
const SECONDARY = /\bE\.?S\.?O\b|secundaria|bachiller|médio|متوسط|ثانوي|[إا]عدادي|عشر/i;

/** The year that a cell gives, with its heading in front: "Year group 3", "Classe CE2 A". A mixed class, as 3/4, gives none. */
export function schoolYearOf(heading: string, cell: string): number | undefined {
  const text = `${heading} ${plainDigits(cell)}`;
  const named = NAMED_YEARS.flatMap((pattern, year) => (pattern.test(text) ? year : []));
  const numbered = NUMBERED_YEARS.flatMap(([pattern, offset]) => {
    const number = pattern.exec(text)?.[1];
    return number ? Math.max(0, Number(number) + offset) : [];
  });
  const [year = -1, another] = named.length > 0 ? named : numbered.slice(0, 1);
  return another === undefined && !SECONDARY.test(text) && SCHOOL_YEARS.includes(year) ? year : undefined;
}
