import { isolate, isolateRightToLeft } from './isolate';
import { direction } from './language';
import { written } from './signs';

/** Short details on one line, each in its own order. Where a dot means times, a bar parts them. */
export function joinDetails(details: readonly (string | false | null | undefined)[]): string {
  return details
    .flatMap((detail) => detail || [])
    .map(direction.value === 'rtl' ? isolate : isolateRightToLeft)
    .join(written('×') === '·' ? ' | ' : ' · ');
}
