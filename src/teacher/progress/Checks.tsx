import type { VNode } from 'preact';
import { expressionText, type Sum } from '../../arithmetic/problem';
import type { CheckFigures, CheckWeek } from '../../classroom/figures/checks';
import type { CheckScore as Check } from '../../classroom/figures/digest';
import { percent } from '../../core/numbers';
import { CHECK_QUESTIONS } from '../../record/round';
import { formatDay } from '../../text/format';
import { growthText } from '../../text/messages';
import { Maths } from '../../ui/Maths';
import { FactChips } from '../figures';
import { CheckScore } from './CheckScore';
import { bare, meanText, NONE, shareText } from './figure-text';
import { FigureTable } from './FigureTable';
import { WeekChart } from './WeekChart';
import './progress.css';

const MISSED_SHOWN = 8;

interface BarProps {
  label: VNode;
  students: number;
  of: number;
  testId: string;
  value: string;
}

function Bar({ label, students, of, testId, value }: BarProps): VNode {
  return (
    <li data-testid={testId} data-value={value} data-students={students}>
      {label}
      <span class="progress-bar" aria-hidden="true">
        <span style={{ width: `${percent(students, of)}%` }} />
      </span>
      <span>
        <b>{students}</b> <small class="soft">({shareText(students, of)})</small>
      </span>
    </li>
  );
}

const rangeText = (lowest?: number, highest?: number): string =>
  lowest === highest ? String(lowest ?? NONE) : `${lowest}–${highest}`;

/** Each week's mean of the timed scores. A week of untimed checks alone has no bar. */
export function CheckTrend({ weeks }: { weeks: readonly CheckWeek[] }): VNode {
  const text = growthText().checks;
  return (
    <section class="progress-part">
      <h3>{text.trend}</h3>
      <WeekChart
        kind="bars"
        testId="check-week"
        top={CHECK_QUESTIONS}
        points={weeks.map(({ start, mean }) => ({ start, value: mean }))}
        write={(value) => meanText(value, Number.isInteger(value) ? 1 : undefined)}
      />
    </section>
  );
}

export function CheckTable({ weeks }: { weeks: readonly CheckWeek[] }): VNode {
  const { columns } = growthText().checks;
  return (
    <FigureTable labels={Object.values(columns)}>
      {weeks.map(({ start, scores, mean, fullMarks, untimed }) => (
        <tr data-testid="check-row" data-value={bare(mean)}>
          <th scope="row">{formatDay(start)}</th>
          <td data-value={scores.length}>{scores.length}</td>
          <td data-value={bare(mean)}>{meanText(mean)}</td>
          <td data-value={rangeText(scores[0], scores[scores.length - 1])}>
            <span dir="ltr">{rangeText(scores[0], scores[scores.length - 1])}</span>
          </td>
          <td data-value={fullMarks}>{shareText(fullMarks, scores.length)}</td>
          <td data-value={untimed}>{untimed || NONE}</td>
        </tr>
      ))}
    </FigureTable>
  );
}

/** The spread and the questions missed, in each student's latest timed check. */
export function LatestChecks({ checks: { sat, spread, missed } }: { checks: CheckFigures }): VNode | null {
  const text = growthText().checks;
  if (sat === 0) return null;
  return (
    <div class="progress-pair">
      <section class="progress-part">
        <h3>{text.spread}</h3>
        <p class="soft">{text.latest}</p>
        <ul class="plain-list progress-bars">
          {[...spread].reverse().map(({ lowest, highest, students }) => {
            const band = rangeText(lowest, highest);
            return (
              <Bar
                testId="check-band"
                value={band}
                label={<bdi dir="ltr">{band}</bdi>}
                students={students}
                of={sat}
              />
            );
          })}
        </ul>
      </section>
      {missed.length > 0 && (
        <section class="progress-part">
          <h3>{text.missed}</h3>
          <p class="soft">{text.latest}</p>
          <ul class="plain-list progress-bars">
            {missed.slice(0, MISSED_SHOWN).map(({ fact, students }) => {
              const question = expressionText(fact);
              return (
                <Bar
                  testId="check-missed"
                  value={question}
                  label={<Maths>{question}</Maths>}
                  students={students}
                  of={sat}
                />
              );
            })}
          </ul>
        </section>
      )}
    </div>
  );
}

/** One student's checks, the latest first, each with the questions that they missed. */
export function OwnChecks({ checks }: { checks: readonly Check[] }): VNode {
  const factsOf = ({ missed }: Check): Sum[] =>
    (missed ?? []).map(([left, right]) => ({ operation: 'mul', left, right }));
  return (
    <section class="progress-part">
      <h3>{growthText().checks.own}</h3>
      <ul class="plain-list progress-own-checks">
        {[...checks].reverse().map((check) => (
          <li>
            <span>{formatDay(check.day)}</span>
            <CheckScore check={check} />
            <span>
              <FactChips facts={factsOf(check)} />
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Says which checks were not under the usual clock, and what was done with them. */
export function CheckNotes({ checks }: { checks: CheckFigures }): VNode | null {
  const { timings } = growthText().checks;
  const notes = (['untimed', 'extra', 'unknown'] as const).flatMap((timing) =>
    checks[timing] > 0 ? timings[timing]({ count: checks[timing] }) : [],
  );
  if (notes.length === 0) return null;
  return (
    <p class="soft progress-note" data-testid="untimed-checks" data-value={checks.untimed}>
      {notes.join(' ')}
    </p>
  );
}
