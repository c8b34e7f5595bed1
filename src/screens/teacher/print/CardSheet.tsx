import type { VNode } from 'preact';
import { spacedCode } from '../../../classroom/short-code';
import { linkTo } from '../../../platform/route';
import { fullName } from '../../../record/names';
import { schoolText } from '../../../text/school';
import { teacherText } from '../../../text/teacher';
import { PictureRow } from '../../school/PictureRow';
import { QrCode } from '../../sharing/QrCode';
import type { Standing } from '../use-standings';
import { cardOf } from './card-of';
import { Heading } from './Heading';
import './card-sheet.css';

export function CardSheet({
  standing: { student },
  isOnScreen,
}: {
  standing: Standing;
  isOnScreen?: boolean;
}): VNode | null {
  const text = teacherText();
  const card = cardOf(student);
  if (!card) return null;
  const { link, code, pictures } = card;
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
      <b dir="ltr">{spacedCode(code)}</b>
      {pictures && (
        <footer>
          {schoolText().access.cardPictures}
          <PictureRow pictures={pictures} />
        </footer>
      )}
    </article>
  );
}
