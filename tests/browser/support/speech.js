const ENGLISH = { name: 'Daniel', lang: 'en-GB', localService: true, default: true };

/**
 * A stand-in for the device's speech. With `needsGesture` it drops speech as iOS does, and with `listsLate` it has no
 * voices until the page's `listVoices()` is called, as in Chrome.
 */
export function useSpeech(page, { voices = [ENGLISH], needsGesture = false, listsLate = false } = {}) {
  return page.addInitScript(
    ({ voices, needsGesture, listsLate }) => {
      let listed = listsLate ? [] : voices;
      let isLocked = needsGesture;
      window.spoken = [];
      window.SpeechSynthesisUtterance = function (text) {
        this.text = text;
      };
      window.listVoices = () => {
        listed = voices;
        speechSynthesis.dispatchEvent(new Event('voiceschanged'));
      };
      speechSynthesis.getVoices = () => [...listed];
      speechSynthesis.speak = ({ text, voice }) => {
        if (window.event?.isTrusted && /click|key|touchend/.test(window.event.type)) isLocked = false;
        if (text && !isLocked) window.spoken.push({ text, voice: voice.name });
      };
    },
    { voices, needsGesture, listsLate },
  );
}

/** The words that were heard, in order. */
export const spoken = (page) => page.evaluate(() => window.spoken.map(({ text }) => text));
