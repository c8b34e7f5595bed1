import { OPERATIONS } from '../arithmetic/modes';
import { dayOf } from '../core/days';
import { recordOf } from '../core/lists';
import type { Answer, Round, Shown } from '../record/round';
import { foldAnswer, foldRoundFigures, foldShown, type Draft } from './fold';
import type { MasteryMap } from './mastery';
import { advance, holdsAt, inOrder, isFuture } from './timeline';
import { emptyTotals, type Totals } from './totals';

/** Everything that screens read about a student. It can always be rebuilt from the rounds. */
export interface Summary {
  readonly totals: Totals;
  readonly mastery: MasteryMap;
}

export function emptySummary(): Draft {
  return { totals: emptyTotals(), mastery: recordOf(OPERATIONS, () => ({})) };
}

function copyOf({ totals, mastery }: Summary): Draft {
  const copy = (value: unknown): unknown => (value && typeof value === 'object' ? { ...value } : value);
  const fields = Object.entries(totals).map(([field, value]) => [field, copy(value)]);
  return {
    totals: Object.fromEntries(fields) as Totals,
    mastery: recordOf(OPERATIONS, (operation) => ({ ...mastery[operation] })),
  };
}

interface Entry {
  readonly stamps: Answer | Shown;
  readonly round: Round;
}

/** What a round holds beyond its earlier revision. */
function entriesOf(round: Round, earlier?: Round): Entry[] {
  const shown = (round.shown ?? []).slice(earlier?.shown?.length);
  return [...shown, ...round.answers.slice(earlier?.answers.length)].map((stamps) => ({ stamps, round }));
}

/** Returns whether each entry came after all that the draft held. */
function foldEntries(draft: Draft, entries: readonly Entry[], now: number): boolean {
  const { totals } = draft;
  let isInOrder = true;
  for (const { stamps, round } of inOrder(entries, now)) {
    if (!advance(totals.reach, stamps, now)) isInOrder = false;
    totals.lastOrder = Math.max(totals.lastOrder, stamps.order);
    if (!isFuture(stamps.at, now))
      totals.lastDay = Math.max(totals.lastDay ?? 0, dayOf(stamps.at, round.utcOffset));
    if ('how' in stamps) foldAnswer(draft, stamps, round);
    else foldShown(draft, stamps, round);
  }
  return isInOrder;
}

/**
 * Brings a summary up to date with a round that carries on from `earlier`. Unless `isExact`, something
 * came out of order, and only a rebuild gives the true summary.
 */
export function withRound(
  summary: Summary,
  round: Round,
  earlier: Round | undefined,
  now: number,
): { summary: Summary; isExact: boolean } {
  const draft = copyOf(summary);
  const isInOrder = foldEntries(draft, entriesOf(round, earlier), now);
  foldRoundFigures(draft.totals, round, earlier);
  return { summary: draft, isExact: isInOrder && holdsAt(summary.totals.reach, now) };
}

/** A function of the set of rounds, and of which of their work `now` puts in the future. */
export function rebuildSummary(rounds: readonly Round[], now: number): Summary {
  const draft = emptySummary();
  foldEntries(
    draft,
    rounds.flatMap((round) => entriesOf(round)),
    now,
  );
  for (const round of rounds) foldRoundFigures(draft.totals, round, undefined);
  return draft;
}
