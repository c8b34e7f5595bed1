import { isAdditive } from '../../../../arithmetic/modes';
import type { WaveRules } from '../state';
import { splitsOf } from './kin';
import { createSeriesRules, type Series } from './series';

/** A hit splits 7 × 8 into 5 × 8 and 2 × 8, which must be popped too. */
export function createSplitterRules(series: Series): WaveRules {
  return createSeriesRules(series, {
    name: 'splitter',
    rests: [0.7, 1.7],
    // The second step of 8 + 2 + 3 ends on the answer that was just given.
    sequelsOf: (problem, isAllowed) =>
      (splitsOf(problem).find((halves) => halves.every(isAllowed)) ?? []).map((sum, index) => ({
        sum,
        isGivenAway: index > 0 && isAdditive(sum.operation),
      })),
  });
}
