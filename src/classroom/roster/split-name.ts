import { unique } from '../../core/lists';
import { range } from '../../core/numbers';

export interface Name {
  readonly name: string;
  readonly familyName: string;
}

const PARTICLE =
  /^(?:de|del|della|di|da|das|dos|du|la|las|los|le|van|von|der|den|ten|ter|te|'t|zu|bin|binti|ibn|al|el|st\.?)$/i;
/** Arabic words that make one name with the next, as in عبد الله, or with the one before, as in نور الدين. */
const ARABIC_START = /^(?:عبد|[أا]بو|[أا]م)$/;
const ARABIC_END = /^(?:الله|الدين|الإسلام|الزهراء|الهدى)$/;
const SUFFIX = /^(?:Jr|Sr|II|III|IV)\.?$/;
const MOST_SURNAMES = 7;

/** Capitals, as a register writes a family name: "LE GALL", "McLEOD", "d'ARC", "WEIß". */
export const isInCapitals = (text: string): boolean =>
  /\p{Lu}\P{L}?\p{Lu}/u.test(text.replaceAll('.', '..')) &&
  !/\p{Ll}/u.test(text.replace(/^(?:Ma?c|[dl]['’])|ß/g, ''));

const nameOf = (given: readonly string[], family: readonly string[]): Name => ({
  name: given.join(' '),
  familyName: family.join(' '),
});

/** Reads "Family, Given". "Brink, Piet de" ends in a particle, but the capital in "Tran, Thi Le" suggests a name. */
function aroundComma(family: readonly string[], given: readonly string[]): Name[] {
  const cut = given.findIndex(
    (_, index) => index > 0 && given.slice(index).every((word) => PARTICLE.test(word)),
  );
  const plain = nameOf(given, family);
  if (cut < 0) return [plain];
  const moved = nameOf(given.slice(0, cut), [...given.slice(cut), ...family]);
  return /^\p{Lu}\p{Ll}/u.test(given[cut] ?? '') ? [plain, moved] : [moved, plain];
}

/** The words that cannot be parted. A particle holds on to the word after it, and a suffix to the word before. */
function unitsOf(words: readonly string[], isFamilyFirst: boolean): string[] {
  const units: string[] = [];
  for (const [index, word] of words.entries()) {
    const before = words[index - 1] ?? '';
    // The "Al" of Al Wu is a given name.
    const isParticle = PARTICLE.test(before) && (index > 1 || isFamilyFirst || /^\p{Ll}/u.test(before));
    const isHeld = isParticle || ARABIC_START.test(before) || ARABIC_END.test(word) || SUFFIX.test(word);
    units.push(isHeld && index > 0 ? `${units.pop()} ${word}` : word);
  }
  return units;
}

/** Reads "LE GALL Maël" or "Maël LE GALL". Two capitals alone may be initials, as in "TJ Brown". */
function byCapitals(units: readonly string[], isFamilyFirst: boolean): Name | undefined {
  const isFamily = (unit = ''): boolean =>
    unit.split(' ').some((word) => isInCapitals(word) && !SUFFIX.test(word));
  const [family, given] = [units.filter(isFamily), units.filter((unit) => !isFamily(unit))];
  const isInitials = !isFamilyFirst && isFamily(units[0]) && family.join('').length <= 2;
  const changes = units.filter((unit, index) => index > 0 && isFamily(unit) !== isFamily(units[index - 1]));
  return changes.length === 1 && /\p{Ll}/u.test(given.join()) && !isInitials
    ? nameOf(given, family)
    : undefined;
}

/** The ways to read a whole name, the likeliest first. More than one means that it is a guess. */
export function splitName(whole: string, isFamilyFirst: boolean, hasTwoSurnames: boolean): Name[] {
  const parts = whole.split(',').flatMap((part) => part.trim() || []);
  const [family = '', ...given] = parts.filter((part) => !SUFFIX.test(part));
  if (given.length > 0)
    return aroundComma([family, ...parts.filter((part) => SUFFIX.test(part))], given.join(' ').split(' '));

  const words = parts.join(' ').split(' ');
  const held = unitsOf(words, isFamilyFirst);
  const units = held.length > 1 || /\p{sc=Arab}/u.test(whole) ? held : words;
  const marked = byCapitals(units, isFamilyFirst);
  if (marked) return [marked];
  const most = units.length - 1;
  const hasParticle = (unit: string): boolean => PARTICLE.test(unit.split(' ')[0] ?? '');
  const fromParticle = units.length - units.findIndex((unit, index) => index > 0 && hasParticle(unit));
  // An Arabic name goes on with the father's and the grandfather's, so only its first is the child's own.
  const usual = /\p{sc=Arab}/u.test(whole) ? most : fromParticle <= most ? fromParticle : 1;
  const likeliest = Math.min(most, hasTwoSurnames ? 2 : isFamilyFirst ? 1 : usual);
  // "Ana de la Cruz" may also be all one given name, as "María del Mar" is.
  const fewest = words.length > 2 && most === 1 && units.some(hasParticle) ? 0 : 1;
  return unique([likeliest, ...range(fewest, Math.min(most, MOST_SURNAMES))]).map((surnames) =>
    isFamilyFirst
      ? nameOf(units.slice(surnames), units.slice(0, surnames))
      : nameOf(units.slice(0, units.length - surnames), units.slice(units.length - surnames)),
  );
}
