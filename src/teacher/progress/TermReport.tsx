import type { VNode } from 'preact';
import type { Period } from '../../classroom/figures/period';
import { progressOf, type FamilyProgress, type Progress } from '../../classroom/figures/progress';
import { groupBy, sortedBy } from '../../core/lists';
import { ageOf } from '../../record/school-year';
import { classWorkText, growthText } from '../../text/messages';
import { dateText } from '../figures';
import type { Standing } from '../use-standings';
import { CheckNotes, CheckTable, CheckTrend, LatestChecks } from './Checks';
import { classRowsOf, nameOfClass } from './Classes';
import { ProgressCells, progressColumns } from './comparison';
import { FamilyTable } from './FamilyTable';
import { NONE, periodText } from './figure-text';
import { FigureTable } from './FigureTable';
import { GrowthCharts } from './GrowthCharts';
import { Headlines } from './Headlines';
import { ReportNotes } from './ReportNotes';
import './term-report.css';

interface Props {
  name: string;
  standings: readonly Standing[];
  period: Period;
  progress: Progress;
  families: readonly FamilyProgress[];
}

/** As many rows as leave the report on two pages of A4 or Letter. */
const ROWS = { classes: 14, families: 12, familiesBesideChecks: 6, checkWeeks: 8 };

/** A row for each class, or for each year group where the classes would not fit. */
function comparisonOf({ standings, period }: Props): { name: string; progress: Progress }[] {
  const classes = classRowsOf(standings, period);
  if (classes.length <= ROWS.classes) return classes.map((row) => ({ ...row, name: nameOfClass(row) }));
  const byAge = sortedBy(standings, ({ student }) => student.schoolYear ?? Number.MAX_SAFE_INTEGER);
  const years = groupBy(byAge, ({ student: { schoolYear } }) =>
    schoolYear === null ? NONE : growthText().year({ age: ageOf(schoolYear) }),
  );
  return [...years].map(([name, members]) => ({
    name,
    progress: progressOf(
      members.map(({ snapshot }) => snapshot),
      period,
    ),
  }));
}

function Comparison({ rows }: { rows: ReturnType<typeof comparisonOf> }): VNode {
  const text = classWorkText().classes;
  const labels = [text.columns.name, growthText().practised, ...progressColumns().map(({ label }) => label)];
  return (
    <FigureTable labels={labels} class="term-classes">
      {rows.map(({ name, progress }) => (
        <tr>
          <th scope="row">
            <bdi>{name}</bdi>
          </th>
          <td>{text.share({ count: progress.practised, all: progress.students })}</td>
          <ProgressCells progress={progress} />
        </tr>
      ))}
    </FigureTable>
  );
}

function MostGained({ families, progress, count }: Props & { count: number }): VNode | null {
  const most = sortedBy(
    families.filter(({ gained }) => gained > 0),
    ({ gained }) => -gained,
  ).slice(0, count);
  if (families.length === 0) return null;
  return (
    <section>
      <h3>{growthText().families.most}</h3>
      <FamilyTable rows={families} named={most} students={progress.judged} />
    </section>
  );
}

/** Two pages for a head teacher or governors. It names no child. */
export function TermReport(props: Props): VNode {
  const text = growthText();
  const { name, standings, period, progress } = props;
  const { checks } = progress;
  const snapshots = standings.map(({ snapshot }) => snapshot);
  const comparison = comparisonOf(props);
  const { secure: whatIsSecure, ...method } = text.method;
  const heading = (
    <header class="term-heading">
      <h2>
        {text.reportTitle}: <bdi>{name}</bdi>
      </h2>
      <p>
        {periodText(period)} · {text.printedOn({ date: dateText(Date.now()) })}
      </p>
    </header>
  );
  return (
    <>
      <article class="sheet-term print-page" data-testid="term-report">
        {heading}
        <p>{whatIsSecure}</p>
        <Headlines progress={progress} />
        <GrowthCharts snapshots={snapshots} period={period} />
        {comparison.length > 1 ? (
          <Comparison rows={comparison} />
        ) : (
          <MostGained {...props} count={ROWS.families} />
        )}
        <ReportNotes snapshots={snapshots} />
      </article>
      <article class="sheet-term print-page">
        {heading}
        {checks.weeks.length === 0 ? (
          <p>{text.checks.none}</p>
        ) : (
          <div class="progress-pair">
            <CheckTrend weeks={checks.weeks} />
            <CheckTable weeks={checks.weeks.slice(-ROWS.checkWeeks)} />
          </div>
        )}
        <CheckNotes checks={checks} />
        <LatestChecks checks={checks} />
        {comparison.length > 1 && <MostGained {...props} count={ROWS.familiesBesideChecks} />}
        <section class="term-method">
          <h3>{text.methodTitle}</h3>
          <ul>
            {Object.values(method).map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        </section>
      </article>
    </>
  );
}
