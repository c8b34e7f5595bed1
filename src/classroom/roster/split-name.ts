import { range } from '../../core/numbers';

export interface Name {
  readonly name: string;
  readonly familyName: string;
}

export interface Order {
  readonly isFamilyFirst: boolean;
  readonly hasTwoSurnames: boolean;
}

const PARTICLE =
  /^(?:de|del|della|di|da|das|dos|du|la|las|los|le|van|von|der|den|ten|ter|te|'t|zu|bin|binti|ibn|al|el|st\.?)$/i;
/** Arabic words that make one name with the next, as in عبد الله, or with the one before, as in نور الدين. */
const ARABIC_START = /^(?:عبد|[أا]بو|[أا]م)$/;
const ARABIC_END = /^(?:الله|الدين|الإسلام|الزهراء|الهدى)$/;
const SUFFIX = /^(?:Jr|Sr|II|III|IV)\.?$/;
const MOST_WORDS = 8;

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

/** Reads "LE GALL Maël" or "Maël LE GALL". Two capitals alone may be initials, as in "TJ Brown". */
function byCapitals(words: readonly string[], { isFamilyFirst }: Order): Name | undefined {
  // Each word is in Capitals, is Given, or is a small word that goes with the family name.
  const kindOf = (word: string): string =>
    SUFFIX.test(word) ? 's' : isInCapitals(word) ? 'C' : /^\p{Ll}/u.test(word) ? 's' : 'G';
  const shape = /\p{Ll}/u.test(words.join()) ? words.map(kindOf).join('') : '';
  const family = words.slice(0, /^s*C[sC]*(?=G[^C]*$)/.exec(shape)?.[0].length ?? 0);
  if (family.join('').length > (isFamilyFirst ? 0 : 2)) return nameOf(words.slice(family.length), family);
  const cut = /^[^C]*G(?=s*C[sC]*$)/.exec(shape)?.[0].length;
  return cut ? nameOf(words.slice(0, cut), words.slice(cut)) : undefined;
}

/** How many of the words come before the likeliest cut. */
function likeliestCut(words: readonly string[], { isFamilyFirst, hasTwoSurnames }: Order): number {
  const isParticle = (index: number): boolean =>
    (isFamilyFirst || index > 0) && PARTICLE.test(words[index] ?? '');
  // A particle holds on to the word after it, and a suffix to the word before.
  const cuts = range(1, words.length - 1).filter(
    (cut) =>
      !isParticle(cut - 1) &&
      !SUFFIX.test(words[cut] ?? '') &&
      !ARABIC_START.test(words[cut - 1] ?? '') &&
      !ARABIC_END.test(words[cut] ?? ''),
  );
  // An Arabic name goes on with the father's and the grandfather's, so only its first is the child's own.
  if (!isFamilyFirst && /\p{sc=Arab}/u.test(words.join())) return cuts[0] ?? words.length;
  const surnames = Math.min(hasTwoSurnames ? 2 : 1, cuts.length);
  if (isFamilyFirst) return cuts[surnames - 1] ?? 1;
  return (hasTwoSurnames ? undefined : cuts.find(isParticle)) ?? cuts[cuts.length - surnames] ?? 1;
}

/** The ways to read a whole name, the likeliest first. More than one means that it is a guess. */
export function splitName(whole: string, order: Order): Name[] {
  const parts = whole.split(',').flatMap((part) => part.trim() || []);
  const [family = '', ...given] = parts.filter((part) => !SUFFIX.test(part));
  if (given.length > 0)
    return aroundComma([family, ...parts.filter((part) => SUFFIX.test(part))], given.join(' ').split(' '));

  const words = parts.join(' ').split(' ');
  if (words.length === 1) return [nameOf(words, [])];
  const marked = byCapitals(words, order);
  if (marked) return [marked];
  const best = likeliestCut(words, order);
  const others = range(1, Math.min(words.length, MOST_WORDS) - 1).filter(
    (cut) =>
      cut !== best &&
      !SUFFIX.test(words[cut] ?? '') &&
      !/^\p{Ll}/u.test(PARTICLE.exec(words[cut - 1] ?? '')?.[0] ?? ''),
  );
  // "Ana de la Cruz" may also be all one given name, as "María del Mar" is.
  const unsplit =
    others.length === 0 && words.length > 2 && PARTICLE.test(words[1] ?? '') ? [nameOf(words, [])] : [];
  const splitAt = (cut: number): Name =>
    order.isFamilyFirst
      ? nameOf(words.slice(cut), words.slice(0, cut))
      : nameOf(words.slice(0, cut), words.slice(cut));
  return [...[best, ...others].map(splitAt), ...unsplit];
}
