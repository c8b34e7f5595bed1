import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isOnShow } from '../../classroom/contests/contest';
import { awardsOf, mostImproved, type Award } from '../../classroom/contests/honours';
import { useBusy } from '../../platform/busy';
import { keepAwake } from '../../platform/wake-lock';
import { fullName } from '../../record/names';
import { Certificate } from '../../screens/progress/Certificate';
import { AccountForm } from '../../screens/sign-in/AccountForm';
import { useAway } from '../../screens/typing/attention';
import { hasSchool } from '../../storage/page';
import { thisWeek } from '../../storage/weeks';
import { syncNow, teacherHere } from '../../sync/page';
import { today } from '../../system/clock';
import { compareText } from '../../text/language';
import { assemblyText, contestText, shellText } from '../../text/messages';
import { Fault } from '../../ui/Fault';
import { Page } from '../../ui/Page';
import { PinGate } from '../../ui/PinGate';
import { printSheet } from '../../ui/print';
import { currentClasses, studentsByName } from '../classes';
import { useScoreboards } from '../contests/use-scoreboards';
import { Action } from '../controls/buttons';
import { Select } from '../controls/fields';
import { Progress } from '../JobStatus';
import { FullScreen } from '../projector/FullScreen';
import { useStandings, type Standing } from '../use-standings';
import { SlideButtons } from './SlideButtons';
import { CertificateSlides, ContestSlide, ImprovedSlide } from './slides';
import './assembly.css';

function printCertificates(awards: readonly Award[]): void {
  printSheet(
    <>
      {awards.map((award) => (
        <Certificate {...award} name={fullName(award.student)} />
      ))}
    </>,
  );
}

function Slides({ standings }: { standings: readonly Standing[] }): VNode {
  const text = assemblyText();
  const [classId, setClassId] = useState('');
  const [weeksAgo, setWeeksAgo] = useState(0);
  const { own, fault } = useScoreboards(standings);
  const isShown = (one: { classId: string }): boolean => !classId || one.classId === classId;
  const children = standings
    .filter(({ student }) => isShown(student))
    .sort((a, b) => compareText(a.student.className, b.student.className));
  const week = thisWeek(classId) - 7 * weeksAgo;
  const awards = awardsOf(children, week, Math.min(today(), week + 6));
  const classes = currentClasses.value.map(({ id, name }) => [id, name] as const);
  return (
    <>
      <div class="assembly-controls">
        {classes.length > 1 && (
          <Select
            label={contestText().class}
            value={classId}
            options={[['', shellText().allClasses], ...classes]}
            onChoose={setClassId}
          />
        )}
        <Select
          label={text.certificates}
          value={weeksAgo}
          options={[
            [0, contestText().thisWeek],
            [1, text.lastWeek],
          ]}
          onChoose={setWeeksAgo}
        />
        {awards.length > 0 && (
          <Action
            icon="print"
            label={text.print({ count: awards.length })}
            testId="print-certificates"
            onPress={() => printCertificates(awards)}
          />
        )}
        <FullScreen />
        <Fault message={fault} />
      </div>
      {own
        .filter((board) => isOnShow(board, today()) && board.sides.some(isShown))
        .map((board) => (
          <ContestSlide key={board.id} board={board} />
        ))}
      <ImprovedSlide improved={mostImproved(children, today())} />
      <CertificateSlides awards={awards} week={week} />
      <SlideButtons />
    </>
  );
}

function Assembly(): VNode {
  const standings = useStandings(studentsByName.value);
  useBusy();
  // Browsers drop the wake lock when the tab is hidden, so take it again.
  useLayoutEffect(keepAwake, [useAway()]);
  useEffect(() => void (hasSchool && syncNow('pull')), []);
  if (typeof standings === 'number') return <Progress label={assemblyText().loading} share={standings} />;
  return <Slides standings={standings} />;
}

/** The contest and the week's honours, for a hall. Like the teacher's area, it needs their sign-in and PIN. */
export function AssemblyScreen(): VNode {
  return (
    <Page title={assemblyText().title} back="/teacher/contests" class="assembly">
      {hasSchool && !teacherHere.value ? (
        <AccountForm purpose="sign-in">
          <p>{assemblyText().signIn}</p>
        </AccountForm>
      ) : (
        <PinGate>
          <Assembly />
        </PinGate>
      )}
    </Page>
  );
}
