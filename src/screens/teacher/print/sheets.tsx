import type { VNode } from 'preact';
import { expressionText, resultOf } from '../../../arithmetic/problem';
import { assignmentOf } from '../../../classroom/assignment';
import { cardCode } from '../../../classroom/card-code';
import { busiestOperations } from '../../../classroom/insights';
import { worksheetFacts } from '../../../classroom/worksheet';
import { invitationAddress } from '../../../classroom/invitation';
import { spacedCode } from '../../../classroom/short-code';
import { statusIn } from '../../../classroom/marks';
import { unique } from '../../../core/lists';
import { seededRandom, shuffled } from '../../../core/random';
import { linkTo } from '../../../platform/route';
import { fullName } from '../../../record/names';
import type { Student } from '../../../record/student';
import { today } from '../../../system/clock';
import { cardTokenOf } from '../../../storage/cards';
import { teacherText } from '../../../text/teacher';
import { termsText } from '../../../text/terms';
import { Avatar } from '../../../ui/Avatar';
import { Maths } from '../../../ui/Maths';
import { FactMap } from '../../progress/FactMap';
import { QrCode } from '../../sharing/QrCode';
import { dateText } from '../figures';
import { differenceOf } from '../namesakes';
import { FigureTiles, Findings } from '../students/findings';
import type { Standing } from '../use-standings';
import './sheets.css';

function Heading({ student, detail }: { student: Student; detail: string }): VNode {
  return (
    <header class="sheet-heading">
      <Avatar avatar={student.avatar} />
      <div>
        <h2>
          <bdi>{fullName(student)}</bdi>
        </h2>
        <p>
          {unique(['Fact Fleet', student.className, ...differenceOf(student).split(' · '), detail])
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
    </header>
  );
}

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
        <small>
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

export function ReportSheet({ standing }: { standing: Standing }): VNode {
  const { student, snapshot } = standing;
  const operations = busiestOperations([snapshot]);
  return (
    <article class="sheet-report print-page">
      <Heading student={student} detail={dateText(Date.now())} />
      <FigureTiles standing={standing} />
      <Findings standing={standing} />
      <div class={`sheet-maps sheet-maps-${operations.length}`}>
        {operations.map((operation) => (
          <div>
            <h3>{termsText().operations[operation]}</h3>
            <FactMap operation={operation} statusOf={(fact) => statusIn(snapshot, fact)} />
          </div>
        ))}
      </div>
    </article>
  );
}

const WORKSHEET_FACTS = 12;

/** Each fact comes twice, once in each half. The key has a page of its own. */
export function Worksheet({ standing: { student, snapshot, assignments } }: { standing: Standing }): VNode {
  const text = teacherText();
  const random = seededRandom(today());
  const toDo = assignments.filter(({ count, goal }) => count < goal).map(({ code }) => assignmentOf(code));
  const facts = worksheetFacts(snapshot, student, toDo, WORKSHEET_FACTS);
  const questions = [...shuffled(facts, random), ...shuffled(facts, random)];
  const page = (isKey: boolean): VNode => (
    <article class="print-page">
      <Heading student={student} detail={`${isKey ? text.key : text.worksheet} · ${dateText(Date.now())}`} />
      <ol class="plain-list sheet-questions">
        {questions.map((fact) => (
          <li>
            <Maths>
              {expressionText(fact)} = <b>{isKey && resultOf(fact)}</b>
            </Maths>
          </li>
        ))}
      </ol>
    </article>
  );
  return (
    <>
      {page(false)}
      {page(true)}
    </>
  );
}
