import type { VNode } from 'preact';
import { teacherText } from '../../../text/teacher';
import { usePrintedSheet } from '../../../ui/print';
import { Action } from '../controls/buttons';
import { Section } from '../controls/Section';
import { usePaging } from '../controls/use-paging';
import type { Standing } from '../use-standings';
import { printEach } from './print-each';
import { CardSheet } from './CardSheet';

/** On screen, so that children can scan theirs with nothing printed. */
export function Cards({ standings }: { standings: readonly Standing[] }): VNode {
  const text = teacherText();
  const [shown, more] = usePaging(standings, 400);
  const cards = standings.map((standing) => <CardSheet standing={standing} />);
  usePrintedSheet(cards.length > 0 ? <>{cards}</> : undefined);
  return (
    <Section title={text.cards}>
      <div class="row teacher-spread">
        <p class="soft">{standings.length > 0 ? text.cardUse : text.noCards}</p>
        {standings.length > 0 && (
          <Action icon="print" label={text.print} onPress={() => printEach(standings, CardSheet)} />
        )}
      </div>
      <div class="sheet-cards">
        {shown.map((standing) => (
          <CardSheet key={standing.student.id} standing={standing} isOnScreen />
        ))}
      </div>
      {more}
    </Section>
  );
}
