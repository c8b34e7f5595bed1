import { signal } from '@preact/signals';
import { isBackup } from '../../../classroom/backup/format';
import { decodeText } from '../../../classroom/encoding';
import { Refusal } from '../../../classroom/refusal';
import {
  findReports,
  LARGEST_REPORT_BYTES,
  MOST_REPORTS,
  newerReport,
  type Report,
} from '../../../classroom/report';
import { createMatcher } from '../../../classroom/report-matching';
import { groupBy } from '../../../core/lists';
import { readBytes } from '../../../platform/files';
import { fullName } from '../../../record/names';
import type { Student } from '../../../record/student';
import { startPacing, type OnProgress } from '../../../system/pacing';
import { fetchReports, fileReports, type Filing } from '../../../storage/reports';
import { students } from '../../../storage/students';
import { transfersText } from '../../../text/transfers';
import { runJob, type Problem } from '../jobs';

export type Receipt = { readonly name: string } & (
  { readonly filing: Filing } | { readonly problem: Problem }
);

export interface Question {
  readonly report: Report;
  readonly likely: readonly Student[];
}

/** What became of the latest batch of reports. */
export const receipts = signal<readonly Receipt[]>([]);
/** Reports that wait for the teacher to say whose they are. */
export const questions = signal<readonly Question[]>([]);

export async function deliver(deliveries: readonly { report: Report; student?: Student }[]): Promise<void> {
  if (deliveries.length === 0) return;
  const filings = await fileReports(
    deliveries.map(({ report, student }) => ({ report, studentId: student?.id })),
  );
  const filed = deliveries.map(({ report, student }, index) => ({
    name: fullName(student ?? report.identity),
    filing: filings[index] ?? 'taken',
  }));
  receipts.value = [...receipts.peek(), ...filed];
}

type Found = { readonly name: string; readonly result: Report | Refusal };

async function takeIn(found: readonly Found[], onProgress: OnProgress): Promise<void> {
  const pace = startPacing(onProgress);
  receipts.value = found.flatMap(({ name, result }) =>
    result instanceof Refusal ? { name, problem: result.reason } : [],
  );
  const reports = [
    ...questions.peek().map(({ report }) => report),
    ...found.flatMap(({ result }) => (result instanceof Refusal ? [] : result)),
  ];
  const latest = [...groupBy(reports, ({ senderId }) => senderId).values()].map((sent) =>
    sent.reduce(newerReport),
  );
  const match = createMatcher(students.peek(), await fetchReports());
  const sure: { report: Report; student: Student }[] = [];
  const unsure: Question[] = [];
  for (const [index, report] of latest.entries()) {
    const { sure: student, likely } = match(report);
    if (student) sure.push({ report, student });
    else unsure.push({ report, likely });
    await pace(index / latest.length);
  }
  await deliver(sure);
  questions.value = unsure;
}

export function takeInText(text: string): void {
  const found = findReports(text).map((result, index) => ({
    name: transfersText().reportNumber({ place: index + 1 }),
    result,
  }));
  runJob('reading', (onProgress) => takeIn(found, onProgress));
}

async function reportsIn(file: File): Promise<(Report | Refusal)[]> {
  const bytes = await readBytes(file.slice(0, LARGEST_REPORT_BYTES));
  if (isBackup(bytes)) return [new Refusal('isBackup')];
  return file.size > LARGEST_REPORT_BYTES
    ? [new Refusal('reportsTooLarge')]
    : findReports(decodeText(bytes).text);
}

export function takeInFiles(files: readonly File[]): void {
  runJob('reading', async (onProgress) => {
    const found: Found[] = [];
    for (const [index, file] of files.entries()) {
      found.push(...(await reportsIn(file)).map((result) => ({ name: file.name, result })));
      if (Math.max(files.length, found.length) > MOST_REPORTS) throw new Refusal('reportsTooLarge');
      onProgress(index / files.length);
    }
    await takeIn(found, onProgress);
  });
}
