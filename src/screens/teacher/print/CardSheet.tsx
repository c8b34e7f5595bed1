import type { VNode } from 'preact';
import { cardCode } from '../../../classroom/card-code';
import { invitationAddress } from '../../../classroom/invitation';
import { spacedCode } from '../../../classroom/short-code';
import { linkTo } from '../../../platform/route';
import { fullName } from '../../../record/names';
import { cardTokenOf } from '../../../storage/cards';
import { teacherText } from '../../../text/teacher';
import { QrCode } from '../../sharing/QrCode';
import type { Standing } from '../use-standings';
import { Heading } from './Heading';
import './card-sheet.css';

export function CardSheet({
  standing: { student },
  isOnScreen,
}: {
  standing: Standing;
  isOnScreen?: boolean;
}): VNode {
  const text = teacherText();
  const link = linkTo(invitationAddress(cardTokenOf(student)));
  const twin = isOnScreen && { 'data-testid': 'card', 'data-value': fullName(student), 'data-link': link };
  return (
    <article class="sheet-card print-whole" {...twin}>
      <Heading student={student} detail="" />
      <QrCode link={link} />
      <p>
        {text.cardScan}
        <small dir="ltr">
          {linkTo('')
            .slice(0, -1)
            .split(/(?=\/\w)/)
            .map((part) => (
              <>
                {part}
                <wbr />
              </>
            ))}
        </small>
        {text.cardType}
      </p>
      <b>{spacedCode(cardCode(student))}</b>
    </article>
  );
}
