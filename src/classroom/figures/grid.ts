// Which families the grid of a class shows, and in what order.
import { OPERATIONS, type Operation } from '../../arithmetic/modes';
import { sortedBy, unique } from '../../core/lists';
import { sum } from '../../core/numbers';
import { FAMILIES, type Family } from '../../learning/families';
import { ageOf } from '../../record/school-year';
import type { Student } from '../../record/student';
import { markOf } from './family-marks';
import { needsIn, type Concern } from './needs';
import type { Snapshot } from './snapshot';

export interface Row {
  readonly student: Pick<Student, 'families' | 'operations' | 'schoolYear'>;
  readonly snapshot: Snapshot;
  readonly concerns: readonly Concern[];
}

/** As many columns as fit beside the list of who needs help, on a laptop. */
const MOST_COLUMNS = 20;
const TABLES_FOR_ALL = 4;

/** An operation's families: its tables by number, and then the rest in the order of teaching. */
export const familiesOfOperation = (operation: Operation): Family[] =>
  sortedBy(
    FAMILIES.filter((family) => family.operation === operation),
    ({ table }) => table ?? Number.MAX_SAFE_INTEGER,
  );

/** How much a family matters to one student now. Being kept to it or stuck on it outweighs a class that works on it. */
function interestIn(family: Family, { student, snapshot, concerns }: Row): number {
  const { standing } = markOf(snapshot, family.id);
  const isDue = student.schoolYear !== null && family.fromAge === ageOf(student.schoolYear) - 1;
  if (student.families.includes(family.id)) return 100;
  if (needsIn(concerns).some((need) => need.family === family)) return 30;
  if (family.isTrivial || !student.operations.includes(family.operation)) return 0;
  return { working: 3, secure: 1, new: 0 }[standing] + 3 * Number(isDue);
}

/** The families that matter to these students now, the most first. With nothing to go by, the first to be taught. */
export function busiestFamilies(rows: readonly Row[]): Family[] {
  const interests = new Map(
    FAMILIES.map((family) => [family, sum(rows.map((row) => interestIn(family, row)))]),
  );
  const mattering = FAMILIES.filter((family) => interests.get(family));
  return mattering.length > 0
    ? sortedBy(mattering, (family) => -(interests.get(family) ?? 0))
    : [...FAMILIES];
}

export function currentFamilies(rows: readonly Row[]): Family[] {
  const busiest = busiestFamilies(rows);
  // A teacher whose class is well into the times tables expects to see them all.
  const tables = FAMILIES.filter(
    ({ operation, table, isTrivial }) => operation === 'mul' && table && !isTrivial,
  );
  const hasTables =
    busiest.slice(0, MOST_COLUMNS).filter((one) => tables.includes(one)).length >= TABLES_FOR_ALL;
  // The list beside the grid names what children are stuck on, so those go before what the rest of the class is doing.
  const needed = rows.flatMap(({ concerns }) => needsIn(concerns).map(({ family }) => family));
  const stuck = busiest.filter((family) => needed.includes(family));
  const kept = busiest.filter(({ id }) => rows.some(({ student }) => student.families.includes(id)));
  const chosen = unique([...(hasTables ? tables : []), ...kept, ...stuck, ...busiest]).slice(0, MOST_COLUMNS);
  return OPERATIONS.flatMap(familiesOfOperation).filter((family) => chosen.includes(family));
}
