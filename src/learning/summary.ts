import { OPERATIONS } from '../arithmetic/modes';
import { dayOf } from '../core/days';
import { recordOf } from '../core/lists';
import type { Answer, Round } from '../record/round';
import { foldAnswer, foldRoundFigures, foldShown } from './fold';
import type { Draft } from './fold-knowledge';
import type { MasteryMap } from './mastery';
import { advance, canContinue, inOrder, isFuture } from './timeline';
import { emptyTotals, type Totals } from './totals';
import { noWork, sourceOf, type SourceWork } from './work';

/** Raise this when summaries are derived in a new way: stored ones are then rebuilt from the rounds. */
export const SUMMARY_VERSION = 10;

/** Everything that screens read about a student. It can always be rebuilt from the rounds. */
export interface Summary {
  readonly totals: Totals;
  readonly mastery: MasteryMap;
}

export function emptySummary(): Draft {
  return { totals: emptyTotals(), mastery: recordOf(OPERATIONS, () => ({})) };
}

/** Copies two levels deep, which is as far as the fold writes without making a copy of its own. */
function copyOf<T extends object>(original: T): T {
  const copy = (value: unknown): unknown => (value && typeof value === 'object' ? { ...value } : value);
  return Object.fromEntries(Object.entries(original).map(([field, value]) => [field, copy(value)])) as T;
}

/** A round, with the revision of it that a summary already holds, if any. */
type Revision = readonly [round: Round, earlier?: Round];

/** Unless `isExact`, something came out of order, and only a rebuild gives the true summary. */
interface Folded {
  readonly summary: Summary;
  readonly isExact: boolean;
}

/** The one fold of a student's work. It leaves `summary` as it is. */
function fold(summary: Summary, revisions: readonly Revision[], now: number): Folded {
  const draft: Draft = { totals: copyOf(summary.totals), mastery: copyOf(summary.mastery) };
  const { totals } = draft;
  const entries = revisions.flatMap(([round, earlier]) => {
    const key = sourceOf(round);
    const held = totals.sources[key];
    const isOurs = held && held !== summary.totals.sources[key];
    const source: SourceWork = isOurs ? held : copyOf(held ?? { ...noWork(), lastOrder: 0, ends: {} });
    totals.sources[key] = source;
    foldRoundFigures(totals, round, earlier, source);
    const shown = (round.shown ?? []).slice(earlier?.shown?.length);
    return [...shown, ...round.answers.slice(earlier?.answers.length)].map((stamps) => ({
      stamps,
      round,
      source,
    }));
  });

  const ordered = inOrder(entries, now);
  for (const { stamps, round, source } of ordered) {
    advance(totals.reach, stamps, now);
    totals.lastOrder = Math.max(totals.lastOrder, stamps.order);
    if (!isFuture(stamps.at, now))
      totals.lastDay = Math.max(totals.lastDay ?? 0, dayOf(stamps.at, round.utcOffset));
    if ('how' in stamps) foldAnswer(draft, stamps as Answer, round, source);
    else foldShown(draft, stamps, round);
  }
  const first = ordered.slice(0, 1).map(({ stamps }) => stamps);
  return { summary: draft, isExact: canContinue(summary.totals.reach, first, now) };
}

/** Brings a summary up to date with a round that carries on from `earlier`. */
export function withRound(summary: Summary, round: Round, earlier: Round | undefined, now: number): Folded {
  return fold(summary, [[round, earlier]], now);
}

/** Adds rounds of which the summary holds nothing. */
export function withRounds(summary: Summary, rounds: readonly Round[], now: number): Folded {
  return fold(
    summary,
    rounds.map((round) => [round]),
    now,
  );
}

/**
 * Makes a summary from nothing. It depends only on the set of rounds, and on which of them `now` puts in the future.
 */
export const rebuildSummary = (rounds: readonly Round[], now: number): Summary =>
  withRounds(emptySummary(), rounds, now).summary;
