import { expect, test } from 'vitest';
import { EMPTY_ENTRY, readKey } from '../../../src/arithmetic/entry';

/** The answers that these keys give, pressed 100 ms apart. */
function answersTo(keys) {
  let entry = EMPTY_ENTRY;
  return keys.flatMap((key, index) => {
    const read = readKey(entry, key, 100 * index);
    entry = read.entry;
    return read.answer ?? [];
  });
}

test.each([
  ['digits wait for Enter', [1, 4, 4], []],
  ['Enter alone gives nothing', ['enter', 'erase', 'enter'], []],
  ['a second Enter gives nothing more', [1, 1, 'enter', 'enter'], [{ given: 11, typingMs: 200 }]],
  ['zero is an answer', [0, 'enter'], [{ given: 0, typingMs: 100 }]],
  ['leading zeros take no room', [0, 0, 1, 2, 3, 4, 'enter'], [{ given: 1234, typingMs: 600 }]],
  ['a fifth digit is dropped', [1, 2, 3, 4, 5, 'enter'], [{ given: 1234, typingMs: 500 }]],
  ['erasing all starts the typing time again', [9, 'erase', 7, 'enter'], [{ given: 7, typingMs: 100 }]],
  ['a pass gives nothing, whatever was typed', [5, 'pass', 'enter'], [{ given: null, typingMs: 0 }]],
])('%s', (_, keys, answers) => expect(answersTo(keys)).toEqual(answers));
