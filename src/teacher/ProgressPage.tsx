import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { checksIn } from '../classroom/figures/checks';
import { fromFirstPractice, progressByFamily, progressOf } from '../classroom/figures/progress';
import { classWorkText, familyText, growthText } from '../text/messages';
import { printSheet, usePrintedSheet } from '../ui/print';
import { Action } from './controls/buttons';
import { Section } from './controls/Section';
import { FamilyLists } from './findings/FamilyLists';
import { ReportSheet } from './print/ReportSheet';
import type { Standing } from './use-standings';
import { CheckNotes, CheckTable, CheckTrend, LatestChecks, OwnChecks } from './progress/Checks';
import { ClassRows } from './progress/Classes';
import { FamilyTable } from './progress/FamilyTable';
import { periodText } from './progress/figure-text';
import { GrowthCharts } from './progress/GrowthCharts';
import { Headlines } from './progress/Headlines';
import { ReportNotes } from './progress/ReportNotes';
import { StudentRows } from './progress/StudentRows';
import { TermReport } from './progress/TermReport';
import { usePeriod } from './progress/use-period';
import { useScope } from './progress/use-scope';
import './progress/progress.css';

/** Progress over time, for a child, a group, a class, a year or the school. It is given every student. */
export function ProgressPage({ standings: everyone }: { standings: readonly Standing[] }): VNode {
  const text = growthText();
  const [{ name, standings, child, classId, isGroup }, scopeControls] = useScope(everyone);
  const [chosen, periodControls] = usePeriod('year', classId);
  const { snapshots, period, progress, families } = useMemo(() => {
    const snapshots = standings.map(({ snapshot }) => snapshot);
    const period = fromFirstPractice(snapshots, chosen);
    return {
      snapshots,
      period,
      progress: progressOf(snapshots, period),
      families: progressByFamily(snapshots, period),
    };
  }, [standings, chosen]);
  const { checks } = progress;
  const sheet = child ? (
    <ReportSheet standing={child} period={period} />
  ) : (
    <TermReport {...{ name, standings, period, progress, families }} />
  );
  usePrintedSheet(progress.practised > 0 ? sheet : undefined);

  if (everyone.length === 0) return <p class="panel">{classWorkText().classes.empty}</p>;
  const controls = (
    <div class="progress-controls">
      {scopeControls}
      {periodControls}
      {progress.practised > 0 && (
        <Action
          icon="print"
          class="primary"
          testId="print-progress"
          label={child ? familyText().printReport : text.printTerm}
          onPress={() => printSheet(sheet)}
        />
      )}
    </div>
  );
  if (progress.practised === 0)
    return (
      <>
        {controls}
        <p class="panel">{text.noPractice}</p>
      </>
    );
  const Rows = classId !== undefined || isGroup ? StudentRows : ClassRows;
  return (
    <>
      {controls}
      <section class="panel stack">
        <header class="progress-heading" data-testid="progress-heading">
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p class="soft">{periodText(period)}</p>
        </header>
        <Headlines progress={progress} />
        <GrowthCharts snapshots={snapshots} period={period} />
        <ReportNotes snapshots={snapshots} />
      </section>
      <Section title={text.checks.title}>
        {checks.weeks.length === 0 ? (
          <p class="soft">{text.checks.none}</p>
        ) : (
          <div class="progress-pair">
            <CheckTrend weeks={checks.weeks} />
            {child ? (
              <OwnChecks checks={checksIn(child.snapshot, period)} />
            ) : (
              <div class="progress-scroll" tabIndex={0} role="group" aria-label={text.checks.trend}>
                <CheckTable weeks={[...checks.weeks].reverse()} />
              </div>
            )}
          </div>
        )}
        <CheckNotes checks={checks} />
        {!child && <LatestChecks checks={checks} />}
      </Section>
      {!child && <Rows standings={standings} period={period} />}
      {(child || families.length > 0) && (
        <Section title={text.families.title}>
          {child ? (
            <FamilyLists standing={child} />
          ) : (
            <div class="progress-scroll" tabIndex={0} role="group" aria-label={text.families.title}>
              <FamilyTable rows={families} students={progress.judged} />
            </div>
          )}
        </Section>
      )}
      <p class="soft progress-note">
        {text.method.secure} {text.method.start} {text.method.speed}
      </p>
    </>
  );
}
