import type { WaveRules } from '../state';
import { inverseOf } from './kin';
import { createSeriesRules, type Series } from './series';

/** A shield falls to 6 × 7, and the ship behind it to 42 ÷ 7, or to 6 × ? = 42 where that may not be asked. */
export function createFamilyRules(series: Series): WaveRules {
  return createSeriesRules(series, {
    name: 'family',
    rests: [1, 1.7],
    sequelsOf(problem, isAllowed) {
      const inverse = inverseOf(problem);
      const sum = inverse && isAllowed(inverse) ? inverse : { ...problem, missing: !problem.missing };
      return [{ sum, isGivenAway: true }];
    },
  });
}
