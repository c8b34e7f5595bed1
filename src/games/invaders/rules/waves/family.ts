import type { WaveRules } from '../state';
import { inverseOf } from './kin';
import { createSeriesRules, type Series } from './series';

/** A shield falls to 6 × 7, and the ship behind it to 42 ÷ 7. */
export function createFamilyRules(series: Series): WaveRules {
  return createSeriesRules(series, {
    name: 'family',
    rests: [1, 1.2],
    sequelsOf(problem) {
      const sum = inverseOf(problem);
      return sum ? [{ sum, isGivenAway: true }] : [];
    },
  });
}
