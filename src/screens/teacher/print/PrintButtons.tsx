import type { ComponentType, VNode } from 'preact';
import { teacherText } from '../../../text/teacher';
import { printSheet } from '../../../ui/print';
import { Action } from '../controls/buttons';
import type { Standing } from '../use-standings';
import { CardSheet } from './CardSheet';
import { ReportSheet, Worksheet } from './sheets';

export function printEach(
  standings: readonly Standing[],
  Sheet: ComponentType<{ standing: Standing }>,
): void {
  printSheet(
    <>
      {standings.map((standing) => (
        <Sheet standing={standing} />
      ))}
    </>,
  );
}

export function PrintButtons({ standings }: { standings: readonly Standing[] }): VNode {
  const text = teacherText();
  const isOne = standings.length === 1;
  const sheets = [
    [isOne ? text.card : text.cards, CardSheet],
    [isOne ? text.report : text.sections.reports, ReportSheet],
    [isOne ? text.worksheet : text.worksheets, Worksheet],
  ] as const;
  return (
    <div class="dialog-buttons" role="group" aria-label={text.print}>
      {sheets.map(([label, Sheet]) => (
        <Action icon="print" label={label} onPress={() => printEach(standings, Sheet)} />
      ))}
    </div>
  );
}
