import { useEffect, useMemo, useState } from 'preact/hooks';
import { concernsOf, figuresOf, type Concern, type Figures } from '../../classroom/insights';
import { tasksOf, type Task } from '../../classroom/postings';
import type { Student } from '../../record/student';
import { onStoredChange } from '../../storage/changes';
import { today } from '../../system/clock';
import { postings } from '../../storage/postings';
import { fetchStandings, type Standing } from '../../storage/snapshots';

/** A student, with all that the teacher sees of them. */
export interface Pupil extends Standing {
  readonly student: Student;
  readonly figures: Figures;
  readonly tasks: readonly Task[];
  readonly concerns: readonly Concern[];
}

function pupilOf(student: Student, standing: Standing): Pupil {
  const { snapshot } = standing;
  const tasks = tasksOf(student, postings.peek(), snapshot.assignments, today());
  return {
    ...standing,
    student,
    tasks,
    figures: figuresOf(snapshot, today()),
    concerns: concernsOf(snapshot, tasks, today()),
  };
}

/** Undefined until they have been read. After that it follows changes from any tab. */
export function usePupils(chosen: readonly Student[]): readonly Pupil[] | undefined {
  const [standings, setStandings] = useState<ReadonlyMap<string, Standing>>();
  const [revision, setRevision] = useState(0);
  useEffect(() => onStoredChange(() => setRevision((count) => count + 1)), []);

  const inputs = chosen.map(({ id, timeLimit }) => `${id}${timeLimit}`).join();
  useEffect(() => {
    let isWanted = true;
    void fetchStandings(chosen, () => isWanted).then((fetched) => isWanted && setStandings(fetched));
    return () => (isWanted = false);
  }, [inputs, revision]);

  return useMemo(() => {
    const pupils = chosen.flatMap((student) => {
      const standing = standings?.get(student.id);
      return standing ? pupilOf(student, standing) : [];
    });
    return pupils.length === chosen.length ? pupils : undefined;
  }, [chosen, standings, postings.value]);
}
