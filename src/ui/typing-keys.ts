import type { TypingKey } from '../arithmetic/entry';
import { plainDigits } from '../core/digits';

/** By position first, since on AZERTY the digits need Shift. The numpad counts too. */
export function typingKeyOf({ code, key }: KeyboardEvent): TypingKey | undefined {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(plainDigits(key))?.[0];
  if (digit) return Number(digit);
  // The key that bears the question mark works without Shift too.
  if (['?', '¿', '؟'].includes(key) || (code === 'Slash' && key === '/')) return 'pass';
  return key === 'Enter' ? 'enter' : key === 'Backspace' || key === 'Delete' ? 'erase' : undefined;
}
