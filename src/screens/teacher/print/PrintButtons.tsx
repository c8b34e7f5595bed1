import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { paperText } from '../../../text/paper';
import { teacherText } from '../../../text/teacher';
import { Action } from '../controls/buttons';
import type { Standing } from '../use-standings';
import { CardSheet } from './CardSheet';
import { FamiliesDialog } from './FamiliesDialog';
import { printEach } from './print-each';
import { ReportSheet } from './ReportSheet';
import { Worksheet } from './Worksheet';

export function PrintButtons({ standings }: { standings: readonly Standing[] }): VNode {
  const text = teacherText();
  const [isForFamilies, setIsForFamilies] = useState(false);
  const isOne = standings.length === 1;
  const sheets = [
    [isOne ? text.card : text.cards, CardSheet],
    [isOne ? text.report : text.sections.reports, ReportSheet],
    [isOne ? text.worksheet : text.worksheets, Worksheet],
  ] as const;
  return (
    <>
      <div class="dialog-buttons" role="group" aria-label={text.print}>
        {sheets.map(([label, Sheet]) => (
          <Action icon="print" label={label} onPress={() => printEach(standings, Sheet)} />
        ))}
        <Action
          icon="home"
          label={paperText().lettersHome({ count: standings.length })}
          onPress={() => setIsForFamilies(true)}
        />
      </div>
      {isForFamilies && <FamiliesDialog standings={standings} onClose={() => setIsForFamilies(false)} />}
    </>
  );
}
