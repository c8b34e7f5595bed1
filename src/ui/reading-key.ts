import { direction } from '../text/language';

const MIRRORED: Record<string, string> = { ArrowLeft: 'ArrowRight', ArrowRight: 'ArrowLeft' };

/** For what is laid out in reading order: ArrowRight means onward, so that the left key still moves left in Arabic. */
export function readingKey({ key }: KeyboardEvent): string {
  return direction.value === 'rtl' ? (MIRRORED[key] ?? key) : key;
}
