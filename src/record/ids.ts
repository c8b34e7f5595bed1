import { range } from '../core/numbers';
import type { Random } from '../core/random';

/** Crockford's base 32: no I, L, O or U, so that a child can copy it from paper. */
export const ID_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** 50 bits: short enough to go on a student's card. */
export const STUDENT_ID_LENGTH = 10;
export const CLASS_ID_LENGTH = 10;
export const GROUP_ID_LENGTH = 10;
export const ROUND_ID_LENGTH = 14;

export function createId(length: number, random: Random): string {
  return range(1, length)
    .map(() => ID_ALPHABET.charAt(Math.floor(random() * ID_ALPHABET.length)))
    .join('');
}
