// The end of a report: what counts toward assignments day by day, and when facts changed.
import type { Operation } from '../arithmetic/modes';
import { groupBy, recordOf, sortedBy } from '../core/lists';
import { datedKey } from '../learning/summary';
import { datedEntries, type Counts } from './dated-work';
import { dayOfStep, realSteps, stepOf, type History, type Past } from './growth';
import { statusOfMark } from './marks';
import { listItems, type Item, type ItemReader } from './token';

export function datedItems(dated: Counts): Item[] {
  return listItems([...groupBy(datedEntries(dated), ({ what }) => what)], ([what, entries]) => {
    const sorted = sortedBy(entries, ({ day }) => day).filter(({ day }) => day >= 0);
    const gaps = sorted.map(({ day, count }, place) => [day - (sorted[place - 1]?.day ?? 0), count]);
    return [what, ...listItems(gaps, (pair) => pair)];
  });
}

export function readDated(items: ItemReader): Counts {
  const lists = items.list(() => {
    const what = items.text();
    let day = 0;
    return items.list(() => [datedKey(what, (day += items.number())), items.number()] as const);
  });
  return Object.fromEntries(lists.flat());
}

/** From the finest to the coarsest, where the days in a span of ages begin. A link takes the finest that fits. */
export const SPANS = [
  [0, 1, 2, 3, 4, 5, 6, 7, 10, 14, 21, 28, 42, 56, 70, 84, 112, 140, 182, 273, 365],
  [0, 7, 14, 28, 56, 84, 182, 365],
  [0, 7, 28, 84],
  [0, 28],
];

function middleOfSpan(age: number, starts: readonly number[]): number | undefined {
  const next = starts.findIndex((start) => start > age);
  return next > 0 ? Math.floor(((starts[next - 1] ?? 0) + (starts[next] ?? 0) - 1) / 2) : undefined;
}

/** Each span keeps a fact's first step in it. What lies before the last span, or after `today`, is left out. */
export function pastItems(
  { marks, past }: History,
  operations: readonly Operation[],
  starts: readonly number[],
  today: number,
): Item[] {
  return operations.flatMap((operation) => {
    const byFact = past[operation].map((steps, place) => {
      const aged = steps.flatMap((step) => {
        const age = middleOfSpan(today - dayOfStep(step), starts);
        return age === undefined ? [] : stepOf(age, statusOfMark(step));
      });
      const firsts = aged.filter((step, index) => dayOfStep(step) !== dayOfStep(aged[index - 1] ?? -1));
      return realSteps(firsts, marks[operation][place] ?? 0);
    });
    return listItems(byFact, (steps) => [steps.length, ...steps]);
  });
}

export function readPast(items: ItemReader, operations: readonly Operation[], today: number): Past {
  function step(): number {
    const aged = items.number();
    return stepOf(Math.max(0, today - dayOfStep(aged)), statusOfMark(aged));
  }
  return recordOf(operations, () => items.list(() => items.list(step)));
}
