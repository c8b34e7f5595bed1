import type { VNode } from 'preact';
import { expressionText, resultOf } from '../../../arithmetic/problem';
import { assignmentOf } from '../../../classroom/assignment';
import { busiestOperations } from '../../../classroom/insights';
import { worksheetFacts } from '../../../classroom/worksheet';
import { statusIn } from '../../../classroom/marks';
import { seededRandom, shuffled } from '../../../core/random';
import { today } from '../../../system/clock';
import { teacherText } from '../../../text/teacher';
import { termsText } from '../../../text/terms';
import { Maths } from '../../../ui/Maths';
import { FactMap } from '../../progress/FactMap';
import { dateText } from '../figures';
import { FigureTiles, Findings } from '../students/findings';
import type { Standing } from '../use-standings';
import { Heading } from './Heading';
import './sheets.css';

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
