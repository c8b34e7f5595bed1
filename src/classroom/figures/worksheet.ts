// The questions on a worksheet, a drill sheet or a flashcard. All of them keep to the families that are named.
import { explain } from '../../arithmetic/explanation';
import { isTrivial, questionText, type Sum } from '../../arithmetic/problem';
import { cyclic, sortedBy, uniqueBy } from '../../core/lists';
import { range, sum } from '../../core/numbers';
import { seededRandom, shuffled, type Random } from '../../core/random';
import { cellOf } from '../../learning/facts';
import { FAMILIES, familiesIn, type Family } from '../../learning/families';
import { memberOf, rollOf } from '../../learning/members';
import { markOf } from './family-marks';
import { busiestFamilies, type Row } from './grid';
import { needsIn } from './needs';
import type { Snapshot } from './snapshot';

/** What a student's own worksheet is about: what they are stuck on, or else are kept to, or else are working on. */
export function familyToPractise(row: Row): Family {
  const { student, snapshot, concerns } = row;
  const isOpen = ({ id }: Family): boolean => markOf(snapshot, id).standing !== 'secure';
  const kept = familiesIn(student.families);
  const candidates = [
    ...needsIn(concerns).map(({ family }) => family),
    ...busiestFamilies([row]),
    ...FAMILIES,
  ].filter((family) =>
    kept.length > 0 ? kept.includes(family) : student.operations.includes(family.operation),
  );
  return candidates.find(isOpen) ?? candidates[0] ?? cyclic(FAMILIES, 0);
}

/** 7 × 8 and 8 × 7 are one thing to learn. */
function pairOf(fact: Sum): string {
  const commutes = !fact.missing && (fact.operation === 'add' || fact.operation === 'mul');
  return commutes ? `${fact.operation} ${sortedBy(cellOf(fact), Number).join()}` : questionText(fact);
}

/** A family's facts, one way round each, the easiest first. */
const factsOf = (family: Family): Sum[] =>
  uniqueBy(
    rollOf(family).members.map(({ fact }) => fact),
    pairOf,
  );

/** Takes one from each list in turn. */
const interleaved = <T>(lists: readonly (readonly T[])[]): T[] =>
  range(0, Math.max(0, ...lists.map(({ length }) => length)) - 1).flatMap((place) =>
    lists.flatMap((list) => list.slice(place, place + 1)),
  );

/** Counts the students who need a fact of these families. */
function needAmong(families: readonly Family[], snapshots: readonly Snapshot[]): (fact: Sum) => number {
  const lists = snapshots.map((snapshot) =>
    families.flatMap(({ id }) => markOf(snapshot, id).needed.map(pairOf)),
  );
  return (fact) => lists.filter((list) => list.includes(pairOf(fact))).length;
}

/** A family's facts, those that most of these students need first, and among equals those that best show the method. */
function neededIn(family: Family, snapshots: readonly Snapshot[]): Sum[] {
  const needOf = needAmong([family], snapshots);
  // Beyond the fact map all of a family is equally hard, and its own order would give 99, 98, 97.
  const mixed = shuffled(factsOf(family), seededRandom(family.number));
  const byMethod = sortedBy(mixed, (fact) => Number(explain(fact).steps.length === 0));
  const byHardness = sortedBy(byMethod, (fact) => -(memberOf(fact)?.hardness ?? 0));
  return sortedBy(byHardness, (fact) => (isTrivial(fact) ? 1 : -needOf(fact)));
}

/** The facts of these families, the most needed first. */
export const mostNeeded = (families: readonly Family[], snapshots: readonly Snapshot[]): Sum[] =>
  uniqueBy(interleaved(families.map((family) => neededIn(family, snapshots))), pairOf);

/** The `count` students who are furthest from secure in these families, in the order that they came in. */
export function weakestIn<One extends Pick<Row, 'snapshot'>>(
  families: readonly Family[],
  students: readonly One[],
  count: number,
): One[] {
  const shareOf = ({ snapshot }: One): number => sum(families.map(({ id }) => markOf(snapshot, id).share));
  const weakest = sortedBy(students, shareOf).slice(0, count);
  return students.filter((one) => weakest.includes(one));
}

/** The facts of these families that are worth asking and that fewest of these students need, the easiest first. */
export function warmUpFacts(
  families: readonly Family[],
  snapshots: readonly Snapshot[],
  taught: readonly Sum[],
): Sum[] {
  const facts = uniqueBy(interleaved(families.map(factsOf)), pairOf);
  const byNeed = sortedBy(facts, needAmong(families, snapshots));
  return sortedBy(
    byNeed,
    (fact) => 2 * Number(taught.map(pairOf).includes(pairOf(fact))) + Number(isTrivial(fact)),
  );
}

/**
 * `count` questions in a mixed order, with the `needed` facts among them twice. No other fact comes again before all
 * have come once, and none comes twice running where that can be helped.
 */
export function questionsIn(
  families: readonly Family[],
  needed: readonly Sum[],
  count: number,
  random: Random,
): Sum[] {
  const others = uniqueBy(
    interleaved(families.map(({ members }) => shuffled(members, random))),
    questionText,
  );
  const pool = [...needed, ...uniqueBy([...needed, ...others], questionText)];
  const waiting = shuffled(
    range(0, count - 1).map((place) => cyclic(pool, place)),
    random,
  );
  const questions: Sum[] = [];
  while (waiting.length > 0) {
    const last = questions.slice(-1).map(pairOf);
    const next = waiting.findIndex((fact) => !last.includes(pairOf(fact)));
    questions.push(...waiting.splice(Math.max(0, next), 1));
  }
  return questions;
}
