// The short code on a student's card. It stores indexes into the lists below, so they must never change.
import { range } from '../../core/numbers';
import { FAMILIES, familiesIn } from '../../learning/families';
import { STUDENT_ID_LENGTH } from '../../record/ids';
import type { Profile, Student } from '../../record/student';
import { Refusal } from '../refusal';
import {
  CARD_KIND,
  chosenBy,
  CODE_LENGTH,
  LONG_CARD_KIND,
  maskOf,
  optionAt,
  packFields,
  unpackFields,
  withCheck,
  YEAR_CARD_KINDS,
} from './short-code';

const OPERATIONS = ['add', 'sub', 'mul', 'div'] as const;
const TIME_LIMITS = [3, 4, 6, 10, null] as const;
const FIXED_PACES = [null, 'untimed', 'relaxed', 'steady', 'brisk'] as const;
const AVATAR_COUNT = 36;

/** The avatar, the time limit and the pace share one field, to save a character. */
const LAYOUT = { choices: 10, alwaysCalm: 1, operations: 4 };
const CHOICE_COUNT = 5;
/** A long card goes on with support, and a bit for each family by its number, in two fields that bit operators can hold. */
const LONG_LAYOUT = { ...LAYOUT, support: 1, highFamilies: 29, lowFamilies: 30 };
const [LOW_NUMBERS, HIGH_NUMBERS] = [range(0, 29), range(30, 58)];

export const isCardCode = (code: string): boolean =>
  [CARD_KIND, LONG_CARD_KIND, ...YEAR_CARD_KINDS].includes(code.charAt(0));

export interface CodedCard {
  readonly id: string;
  readonly avatar: number;
  readonly settings: Pick<
    Profile,
    'timeLimit' | 'fixedPace' | 'alwaysCalm' | 'operations' | 'families' | 'support'
  > & { readonly schoolYear?: number };
}

export function cardCode(student: Student): string {
  const { id, avatar, timeLimit, fixedPace, alwaysCalm, operations, support } = student;
  const limitAndAvatar = (avatar % AVATAR_COUNT) * CHOICE_COUNT + TIME_LIMITS.indexOf(timeLimit);
  const fields = {
    choices: limitAndAvatar * CHOICE_COUNT + FIXED_PACES.indexOf(fixedPace),
    alwaysCalm: Number(alwaysCalm),
    operations: maskOf(operations, OPERATIONS),
  };
  const numbers = familiesIn(student.families).map(({ number }) => number);
  const yearKind = YEAR_CARD_KINDS[student.schoolYear ?? -1];
  if (!support && numbers.length === 0)
    return withCheck((yearKind ?? CARD_KIND) + id + packFields(LAYOUT, fields));
  const more = {
    support: Number(support),
    highFamilies: maskOf(numbers, HIGH_NUMBERS),
    lowFamilies: maskOf(numbers, LOW_NUMBERS),
  };
  return withCheck((yearKind ?? LONG_CARD_KIND) + id + packFields(LONG_LAYOUT, { ...fields, ...more }));
}

/** Decodes a code that `readCode` has already checked. */
export function cardOfCode(code: string): CodedCard {
  const packed = code.slice(1 + STUDENT_ID_LENGTH);
  const { choices, alwaysCalm, operations, support, highFamilies, lowFamilies } =
    code.length > CODE_LENGTH
      ? unpackFields(LONG_LAYOUT, packed)
      : { ...unpackFields(LAYOUT, packed), support: 0, highFamilies: 0, lowFamilies: 0 };
  const numbers = [...chosenBy(lowFamilies, LOW_NUMBERS), ...chosenBy(highFamilies, HIGH_NUMBERS)];
  const families = FAMILIES.filter(({ number }) => numbers.includes(number)).map(({ id }) => id);
  if (families.length < numbers.length) throw new Refusal('newer');
  const avatar = Math.floor(choices / CHOICE_COUNT ** 2);
  if (!isCardCode(code) || !operations || avatar >= AVATAR_COUNT) throw new Refusal('mistyped');
  const schoolYear = YEAR_CARD_KINDS.indexOf(code.charAt(0));
  return {
    id: code.slice(1, 1 + STUDENT_ID_LENGTH),
    avatar,
    settings: {
      timeLimit: optionAt(TIME_LIMITS, Math.floor(choices / CHOICE_COUNT) % CHOICE_COUNT),
      fixedPace: optionAt(FIXED_PACES, choices % CHOICE_COUNT),
      alwaysCalm: alwaysCalm === 1,
      operations: chosenBy(operations, OPERATIONS),
      families: families.sort(),
      support: support === 1,
      ...(schoolYear >= 0 && { schoolYear }),
    },
  };
}
