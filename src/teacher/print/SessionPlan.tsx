import type { ComponentChildren, VNode } from 'preact';
import type { Sum } from '../../arithmetic/problem';
import { needsIn } from '../../classroom/figures/needs';
import { mostNeeded, warmUpFacts, weakestIn } from '../../classroom/figures/worksheet';
import { unique } from '../../core/lists';
import type { Family } from '../../learning/families';
import { joinDetails } from '../../text/details';
import { familiesTitle } from '../../text/families';
import { deskText, teacherText } from '../../text/messages';
import { Equation } from '../../ui/help/Equation';
import { Help } from '../../ui/help/Help';
import { printSheet } from '../../ui/print';
import { dateText } from '../figures';
import { distinctName } from '../namesakes';
import { causeText } from '../reasons';
import type { Standing } from '../use-standings';
import './session-plan.css';
import './sheets.css';

/** As many students as leave the plan on one page. */
const MOST_ROWS = 8;
const MINUTES = { warmUp: 1, show: 3, together: 3, recall: 2, check: 1 };

function Step({ name, children }: { name: keyof typeof MINUTES; children: ComponentChildren }): VNode {
  const text = deskText().plan;
  const [title, how] = text.steps[name];
  return (
    <li>
      <b class="plan-minutes">{text.minutes({ count: MINUTES[name] })}</b>
      <div>
        <p>
          <b>{title}</b> {how}
        </p>
        {children}
      </div>
    </li>
  );
}

const Facts = ({ sums }: { sums: readonly Sum[] }): VNode => (
  <p class="plan-facts">
    {sums.map((sum) => (
      <Equation sum={sum} hidden={false} />
    ))}
  </p>
);

function StudentRow({ standing, families }: { standing: Standing; families: readonly Family[] }): VNode {
  const needs = needsIn(standing.concerns).filter(({ family }) => families.includes(family));
  return (
    <tr>
      <th scope="row">
        <bdi>{distinctName(standing.student)}</bdi>
      </th>
      <td>{needs.length > 0 && causeText(needs)}</td>
      {mostNeeded(families, [standing.snapshot])
        .slice(0, 2)
        .map((sum) => (
          <td class="plan-tick">
            <Equation sum={sum} hidden={false} />
          </td>
        ))}
    </tr>
  );
}

/** One page from which any adult can teach these students for ten minutes. */
export function printSessionPlan(standings: readonly Standing[], families: readonly Family[]): void {
  const text = deskText().plan;
  const snapshots = standings.map(({ snapshot }) => snapshot);
  const needed = mostNeeded(families, snapshots);
  const taught = needed.slice(0, 4);
  const listed = weakestIn(families, standings, MOST_ROWS);
  const classes = unique(standings.map(({ student }) => student.className));
  const pictures = (sums: readonly Sum[]): VNode => (
    <div class="sheet-pair">
      {sums.map((sum) => (
        <div class="sheet-box">
          <Help sum={sum} reveal />
        </div>
      ))}
    </div>
  );
  printSheet(
    <article class="print-page sheet plan" data-testid="session-plan">
      <header>
        <h2>{familiesTitle(families)}</h2>
        <p>{joinDetails(['Fact Fleet', text.title, ...classes.slice(0, 3), dateText(Date.now())])}</p>
      </header>
      <ol class="plain-list">
        <Step name="warmUp">
          <Facts sums={warmUpFacts(families, snapshots, taught).slice(0, 4)} />
        </Step>
        <Step name="show">{pictures(taught.slice(0, 2))}</Step>
        <Step name="together">{pictures(taught.slice(2))}</Step>
        <Step name="recall">
          <Facts sums={needed.slice(0, 6)} />
        </Step>
        <Step name="check">
          <table>
            <thead>
              <tr>
                <th scope="col">{teacherText().columns.name}</th>
                <th scope="col">{text.watch}</th>
                <th scope="col" colSpan={2}>
                  {text.ask}
                </th>
              </tr>
            </thead>
            <tbody>
              {listed.map((standing) => (
                <StudentRow standing={standing} families={families} />
              ))}
            </tbody>
          </table>
          {standings.length > listed.length && (
            <p>{text.others({ count: standings.length - listed.length })}</p>
          )}
        </Step>
      </ol>
    </article>,
  );
}
