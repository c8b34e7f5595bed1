// The 16-character codes that people type: a kind, packed fields and two check characters.
import { FIRST_WEEKDAYS, type Weekday } from '../../core/days';
import { plainDigits } from '../../core/digits';
import { ID_ALPHABET } from '../../record/ids';
import { Refusal } from '../refusal';

/** The first character names the kind and its version: a changed layout takes a new character. */
export const CARD_KIND = 'C';
/** The card of a student who has support, or is kept to some families. It is longer than the rest. */
export const LONG_CARD_KIND = 'K';
/** A card has no bits to spare, so one that has a school year starts with that, at either length. */
export const YEAR_CARD_KINDS = ['0', '1', '2', '3', '4', '5', '6', '7'];
export const ASSIGNMENT_KIND = 'A';
/** A weekly game has no bits to spare, so its kind says on which of `FIRST_WEEKDAYS` its weeks start. */
export const WEEKLY_KINDS = ['B', 'W', 'X', 'Y'];
export const ROUTINE_KIND = 'D';
/** A game of chosen families: once, and weekly. */
export const FAMILIES_KIND = 'E';
export const WEEKLY_FAMILIES_KINDS = ['F', 'G', 'H', 'J'];

/** The day on which a weekly game's weeks start. Undefined for any other code. */
export const firstWeekdayOfCode = (code: string): Weekday | undefined =>
  FIRST_WEEKDAYS[
    Math.max(...[WEEKLY_KINDS, WEEKLY_FAMILIES_KINDS].map((kinds) => kinds.indexOf(code.charAt(0))))
  ];

export const CODE_LENGTH = 16;
const LONG_CARD_LENGTH = 28;
const CHECK_LENGTH = 2;
const BITS_PER_CHARACTER = 5;
/** A prime, so that any one wrong character, and any swap of two neighbours, changes the check. */
const CHECK_MODULUS = 1021;

/** Field names with their widths in bits, in order. */
export type Layout<Field extends string> = Readonly<Record<Field, number>>;

const bitsOf = (value: number, width: number): string => value.toString(2).padStart(width, '0');

export function packFields<Field extends string>(layout: Layout<Field>, values: Layout<Field>): string {
  const bits = (Object.keys(layout) as Field[]).map((field) => bitsOf(values[field], layout[field]));
  return bits.join('').replace(/.{5}/g, (group) => ID_ALPHABET.charAt(parseInt(group, 2)));
}

export function unpackFields<Field extends string>(layout: Layout<Field>, characters: string): Layout<Field> {
  const bits = characters.replace(/./g, (one) => bitsOf(ID_ALPHABET.indexOf(one), BITS_PER_CHARACTER));
  let end = 0;
  const fields = Object.entries<number>(layout).map(([field, width]) => [
    field,
    parseInt(bits.slice(end, (end += width)), 2),
  ]);
  return Object.fromEntries(fields) as Layout<Field>;
}

export function maskOf<T>(chosen: readonly T[], all: readonly T[]): number {
  return all.reduce((mask, item, index) => mask + (chosen.includes(item) ? 2 ** index : 0), 0);
}

export function chosenBy<T>(mask: number, all: readonly T[]): T[] {
  return all.filter((_, index) => mask & (2 ** index));
}

/** The option at a field's index. An index past the end can only be a typing slip that the check missed. */
export function optionAt<T>(options: readonly T[], index: number): T {
  const option = options[index];
  if (option === undefined) throw new Refusal('mistyped');
  return option;
}

export function withCheck(start: string): string {
  const check = [...start].reduce((rest, one) => (rest * 37 + ID_ALPHABET.indexOf(one)) % CHECK_MODULUS, 1);
  return start + packFields({ check: CHECK_LENGTH * BITS_PER_CHARACTER }, { check });
}

/** Normalizes a typed or pasted code: capitals, no punctuation, and digits for the letters that look like them. */
export function spelledCode(typed: string): string {
  return plainDigits(typed)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}−]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
}

export function readCode(typed: string): string {
  const code = spelledCode(typed);
  if (code.length > 4 * CODE_LENGTH) throw new Refusal('notCode');
  const isIntact =
    [...code].every((one) => ID_ALPHABET.includes(one)) && withCheck(code.slice(0, -CHECK_LENGTH)) === code;
  const isKnown = [
    CARD_KIND,
    LONG_CARD_KIND,
    ...YEAR_CARD_KINDS,
    ASSIGNMENT_KIND,
    ...WEEKLY_KINDS,
    ROUTINE_KIND,
    FAMILIES_KIND,
    ...WEEKLY_FAMILIES_KINDS,
  ].includes(code.charAt(0));
  if (isIntact && !isKnown && code.length >= CODE_LENGTH) throw new Refusal('newer');
  // At the usual length, the first character is likelier a slip than the rest missing.
  const isLong = code.startsWith(LONG_CARD_KIND)
    ? code.length !== CODE_LENGTH || isIntact
    : YEAR_CARD_KINDS.includes(code.charAt(0)) && code.length > (CODE_LENGTH + LONG_CARD_LENGTH) / 2;
  if (code.length !== (isLong ? LONG_CARD_LENGTH : CODE_LENGTH))
    throw new Refusal(isLong ? 'longCardLength' : 'codeLength');
  if (!isIntact) throw new Refusal('mistyped');
  return code;
}

export function spacedCode(code: string): string {
  return code.replace(/.{4}(?!$)/g, '$&-');
}
