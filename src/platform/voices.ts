type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default' | 'voiceURI'>;

/** Bells, Bubbles, Grandpa and their like. Safari may call any of them a default. */
const NOVELTY = /^com\.apple\.(speech\.synthesis\.voice|eloquence)\./;

/** Android writes "en_GB". */
const plain = (tag: string): string => tag.toLowerCase().replace(/_/g, '-');
const baseOf = (tag: string): string | undefined => plain(tag).split('-')[0];

/**
 * The best voice for a language: an ordinary one, of the earliest of the device's `locales` that it can, and the
 * default there. Only a voice on the device will do, since the others send the text to a server.
 */
export function bestVoice<Listed extends Voice>(
  voices: readonly Listed[],
  language: string,
  locales: readonly string[],
): Listed | undefined {
  const wanted = [language, ...locales].map(plain).filter((tag) => tag.includes('-'));
  const isNovelty = (voice: Voice): number => Number(NOVELTY.test(voice.voiceURI));
  const placeOf = (voice: Voice): number => [...wanted, plain(voice.lang)].indexOf(plain(voice.lang));
  return voices
    .filter((voice) => voice.localService && baseOf(voice.lang) === baseOf(language))
    .sort(
      (a, b) =>
        isNovelty(a) - isNovelty(b) || placeOf(a) - placeOf(b) || Number(b.default) - Number(a.default),
    )[0];
}
