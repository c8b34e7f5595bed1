import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Digest } from '../classroom/figures/digest';
import type { FiledReport } from '../classroom/reports/filed-reports';
import { assignmentsFor, type AssignmentProgress } from '../classroom/assignments/given-assignments';
import { figuresOf, type Figures } from '../classroom/figures/insights';
import { concernsOf, type Concern } from '../classroom/figures/needs';
import { snapshotOf, type Snapshot } from '../classroom/figures/snapshot';
import type { Student } from '../record/student';
import { givenAssignments } from '../storage/assignments';
import { loadReports, reportsByOwner, reportsOf } from '../storage/reports';
import { fetchDigests } from '../storage/digests';
import { homeOf, homes } from '../storage/page';
import { firstWeekday } from '../storage/weeks';
import { today } from '../system/clock';
import { reportCrash } from '../ui/CrashGuard';

/** A student, with all that the teacher sees of them. */
export interface Standing {
  readonly student: Student;
  readonly snapshot: Snapshot;
  /** The latest report from each of the student's devices. */
  readonly reports: readonly FiledReport[];
  readonly figures: Figures;
  readonly assignments: readonly AssignmentProgress[];
  readonly concerns: readonly Concern[];
}

function standingOf(student: Student, digest: Digest): Standing {
  const home = homeOf(student.id);
  const reports = reportsOf(home, student);
  const snapshot = snapshotOf([digest, ...reports.map((report) => report.digest)], today());
  const assignments = assignmentsFor(student, givenAssignments(home).peek(), snapshot, today());
  const figures = figuresOf(snapshot, today(), firstWeekday(student.classId));
  return {
    student,
    snapshot,
    reports,
    assignments,
    figures,
    concerns: concernsOf(snapshot, student, assignments, today()),
  };
}

/** What a student's digest depends on, beside their rounds. */
const basisOf = ({ ids, timeLimit }: Student): string => `${ids.join()}/${timeLimit}`;

/**
 * The students' standings, or while they load, how far that has come. Only those whose rounds change are read again.
 */
export function useStandings(chosen: readonly Student[]): readonly Standing[] | number {
  const [digests] = useState(new Map<string, Digest>());
  const [upToDate] = useState(new Map<string, string>());
  const [revision, setRevision] = useState(0);
  const [readCount, setReadCount] = useState(0);
  const [share, setShare] = useState(0);

  // A parent's page can show the device's own children beside those who are signed in to their school.
  const inView = homes.view.value.homes;

  useLayoutEffect(() => {
    const stops = inView.map((home) =>
      home.onRoundsChanged((changed) => {
        for (const [id, basis] of upToDate)
          if (!changed || basis.split(/[,/]/).some((one) => changed.has(one))) upToDate.delete(id);
        setRevision((count) => count + 1);
      }),
    );
    return () => stops.forEach((stop) => stop());
  }, [inView]);

  // A plain effect would wait for the frame that says "Loading" before it asked the database.
  useLayoutEffect(() => {
    let isWanted = true;
    async function read(): Promise<void> {
      const stale = chosen.filter((student) => upToDate.get(student.id) !== basisOf(student));
      for (const home of inView) {
        const reports = loadReports(home);
        const own = stale.filter(({ id }) => homeOf(id) === home);
        for await (const [student, digest, done] of fetchDigests(home, own)) {
          if (!isWanted) return;
          digests.set(student.id, digest);
          upToDate.set(student.id, basisOf(student));
          setShare(done);
        }
        await reports;
      }
      setReadCount((count) => count + 1);
    }
    read().catch(reportCrash);
    return () => (isWanted = false);
  }, [chosen.map(basisOf).join(), revision]);

  // Reading these here makes the page follow them.
  const sources = inView.flatMap((home) => [givenAssignments(home).value, reportsByOwner(home).value]);
  const standings = useMemo(() => {
    const found = chosen.flatMap((student) => {
      const digest = digests.get(student.id);
      return digest ? standingOf(student, digest) : [];
    });
    return found.length === chosen.length ? found : undefined;
  }, [chosen, readCount, ...sources]);
  return standings ?? share;
}
