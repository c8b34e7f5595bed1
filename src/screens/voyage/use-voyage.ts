import { useLayoutEffect, useState } from 'preact/hooks';
import { rankOf } from '../../learning/rewards';
import type { Summary } from '../../learning/summary';
import type { Fields } from '../../record/json';
import type { Student } from '../../record/student';
import { current, isGuest, loadSummary, summaryOf } from '../../storage/current';
import { oncePerHome } from '../../storage/home';
import { homeOf } from '../../storage/page';
import { addToVoyage, loadVoyages, voyageOf } from '../../storage/voyage';
import { eggOfferOf, eggsOf } from '../../voyage/eggs';
import type { Log } from '../../voyage/log';
import { partOfferOf } from '../../voyage/parts';

export interface Voyage {
  readonly student: Student;
  readonly summary: Summary;
  readonly log: Log;
}

/** The students whose voyage a home has read. It follows their changes from then on, so a screen need not open empty. */
const readIn = oncePerHome(() => new Set<string>());

/** The current student's voyage. Undefined until it has been read. */
export function useVoyage(): Voyage | undefined {
  const student = current.value;
  const home = homeOf(student.id);
  const [, setReadId] = useState<string>();
  useLayoutEffect(() => {
    void Promise.all([loadSummary(student.id), loadVoyages(home)]).then(() => {
      readIn(home).add(student.id);
      setReadId(student.id);
    });
  }, [student.id, home]);
  if (!readIn(home).has(student.id)) return undefined;
  return { student, summary: summaryOf(student.id).value, log: voyageOf(home, student) };
}

/** Saves fields made by `ENTRIES`. */
export function keep(student: Student, ...entries: Fields[]): void {
  addToVoyage(homeOf(student.id), student, Object.assign({}, ...entries) as Fields);
}

/** Counts a rank that has had no reveal, eggs that are hatching, and choices not yet made. */
export function rewardsWaiting({ student, summary, log }: Voyage): number {
  if (isGuest(student.id)) return 0;
  return (
    Number(rankOf(summary) > log.rank) +
    eggsOf(summary, log).hatching.length +
    Number(partOfferOf(log).length > 0) +
    (eggOfferOf(summary, log)?.waiting ?? 0)
  );
}
