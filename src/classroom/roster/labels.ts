// Recognizes the lines of a class list that are not students: class headings, totals, teachers and leavers.
import { foldName } from '../../record/names';
import { ADULT } from './headings';

const CLASS_WORD =
  'class|clase|classe|klasse|homeroom|room|section|sección|seccion|group|grupo|curso|turma|الصف|الفصل';
/** These words can also be names or parts of names, so they mean a class only beside a number or a letter. */
const YEAR_WORD = 'year|grade|grado|form|period|aula|primaria';
const CODE =
  /^(?:\d{1,2}(?:[º°ª.]? ?[-/]?\p{L}|\p{L}{2,3}|[º°ª]|\/\d{1,2}\p{L}?)|(?:CP|C[EM][12])(?:[ /-]?(?:C[EM][12]|[A-F]))*)$/u;
const CLASS_NAMES = [
  CODE,
  new RegExp(`^(?:${CLASS_WORD})[: ]+\\S`, 'iu'),
  new RegExp(`^(?:${YEAR_WORD})[: ]+(?:\\d|\\p{L}$)`, 'iu'),
  new RegExp(`^\\d\\S* (?:de )?(?:${CLASS_WORD}|${YEAR_WORD})\\b`, 'iu'),
  /\S class$/i,
];
const LIST_WORD =
  /\b(?:(?:class|student|pupil) )?(?:list|roster|register)\b(?: (?:of|for)\b)?|\b(?:students|pupils|alumnos|estudiantes)\b|\b(?:klassen)?liste\b(?: des élèves| de(?: la)?\b| der\b)?|قائمة(?: الطلاب| التلاميذ)?|\blista(?:do)?\b(?: de(?: clase$| la\b)?)?/gi;

/** What gradebooks and teachers put among the names, folded. */
const LABEL =
  /^(?:date|duedate|fecha|(?:max|maximum)?points(?:possible)?|puntos(?:posibles)?|(?:class)?average|promedio|(?:grand)?totals?(?:students|rows|count)?\d*(?:students|pupils|rows|alumnos)?|\d+(?:students|pupils|rows|records|alumnos)|teststudent|estudiantedeprueba|endof(?:report|list|file)|page\d+(?:of\d+)?|class|clase|curso|boys|girls|ninos|ninas|absent|(?:table|team|mesa|equipo)\d+)$/;
/** The statuses of those who have left, folded. */
const GONE =
  /^(?:tobedeleted|deleted|inactive|suspended|withdrawn|dropped|left|leaver|archived|graduated|transferredout|false|no|baja|ina[ck]?tiv[oa]?|anulad[oa]|trasladad[oa]|retirad[oa]|inactif|radiee?|sortie?|abgemeldet|ausgetreten|ausgeschult|transferid[oa]|baixa.*|remanejad[oa]|remanejamento|desistente|cancelad[oa]|منقولة?|منقطعة?|منسحبة?)$/;
const TITLE =
  /^(?:mrs?|ms|miss|mx|dr|sra?|srta|teacher|profesora?|maestr[oa]|mme|frau|herr|professora?)\.? \S/i;

/** A row that is filled like a student's: points, averages, a test student, a mail address, "Jo Reed (teacher)". */
export function isNoChild(text: string): boolean {
  const remark = /\(([^()]*)\)$/.exec(text)?.[1] ?? '';
  return LABEL.test(foldName(text)) || /^\S+@\S+\.\S+$/.test(text) || ADULT.test(remark) || hasLeft(remark);
}

export const hasLeft = (status: string): boolean => GONE.test(foldName(status));

export const isClassCode = (text: string): boolean => CODE.test(text);

/** The class that a heading names: "3B" for "Class 3B list", "Room 4" for "Room 4:". */
export function classOfHeading(heading: string): string | undefined {
  const text = heading
    .replace(LIST_WORD, '')
    .replace(/\(\d+ ?\)/, '')
    .replace(/^[\s#*=:–—-]+|[\s*=:–—-]+$/g, '');
  if (LABEL.test(foldName(text)) || !CLASS_NAMES.some((pattern) => pattern.test(text))) return undefined;
  return text.replace(/^(?:class|clase)(?: ?: ?| (?!\d+$|\p{L}$))|^\p{L}+ ?: ?(?=\d+\p{L})/iu, '');
}

/** A line on its own that is no child's name: a heading, a note, a total or a teacher. */
export function isLabel(text: string): boolean {
  return (
    /:(?: |$)|^#/.test(text) ||
    TITLE.test(text) ||
    text.search(LIST_WORD) >= 0 ||
    isNoChild(text) ||
    classOfHeading(text) !== undefined
  );
}
