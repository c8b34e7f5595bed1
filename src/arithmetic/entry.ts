// What typed keys mean, wherever an answer is typed: in recall mode, in the check and in missions.

/** `pass` is "I don't know yet". */
export type TypingKey = number | 'erase' | 'enter' | 'pass';

/** An answer that is being typed. */
export interface Entry {
  readonly digits: string;
  /** When its first digit came. */
  readonly startedMs: number;
}

export interface TypedAnswer {
  /** Null for "I don't know yet". */
  readonly given: number | null;
  readonly typingMs: number;
}

export const EMPTY_ENTRY: Entry = { digits: '', startedMs: 0 };

const MOST_DIGITS = 4;

/** What the entry says so far, if anything. */
export function answerOf({ digits, startedMs }: Entry, nowMs: number): TypedAnswer | null {
  return digits ? { given: Number(digits), typingMs: Math.max(0, Math.round(nowMs - startedMs)) } : null;
}

/** Only Enter sends digits, so a slip can always be erased, and nothing tells how long the solution is. */
export function readKey(
  entry: Entry,
  key: TypingKey,
  nowMs: number,
): { entry: Entry; answer: TypedAnswer | null } {
  if (key === 'pass') return { entry: EMPTY_ENTRY, answer: { given: null, typingMs: 0 } };
  if (key === 'enter') return { entry: EMPTY_ENTRY, answer: answerOf(entry, nowMs) };
  const digits = key === 'erase' ? entry.digits.slice(0, -1) : entry.digits.replace(/^0$/, '') + key;
  const startedMs = entry.digits ? entry.startedMs : nowMs;
  return { entry: { digits: digits.slice(0, MOST_DIGITS), startedMs }, answer: null };
}
