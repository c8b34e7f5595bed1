import { trimOf } from '../../art/voyage/parts';
import type { Seat } from '../../stage/seat';
import { loadVoyages, voyageOf } from '../../storage/voyage';
import { fittedParts } from '../../voyage/prizes';
import type { Parts } from './match';
import { createCombos } from './view/combos';

/** What the voyage adds to a round of any waves. `quickMs` is the thinking time of each player's quick answers. */
export async function extrasFor(
  seats: readonly Seat[],
  quickMs: readonly number[],
): Promise<Pick<Parts, 'combos' | 'trims'>> {
  await loadVoyages();
  return {
    combos: createCombos(quickMs),
    trims: seats.map(({ student }) => trimOf(fittedParts(voyageOf(student)))),
  };
}
