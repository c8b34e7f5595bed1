import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readBackup } from '../../../src/classroom/backup/reader';
import { backupOf, itemsOf, reasonOf, roundsOf, studentOf } from './school';

const [ANA, BO] = [studentOf(1, { name: 'Ana 𠮷' }), studentOf(2)];
const ITEMS = [ANA, BO].flatMap((student) => itemsOf(student, roundsOf(student)));
const PACKED = backupOf(ITEMS);
const TEXT = gunzipSync(PACKED).toString();
const read = (contents) => [...readBackup(new Uint8Array(Buffer.from(contents)))].map(({ change }) => change);
const reasonFor = (contents) => reasonOf(() => read(contents));

describe('a backup file', () => {
  it('gives back every kind of answer, over many slices', () => {
    const items = itemsOf(ANA, roundsOf(ANA, { days: 20, perDay: 200, skill: 0.5 }));
    expect(read(backupOf(items))).toStrictEqual(items);
  });

  it.each([
    ['unpacked', TEXT],
    ['packed again', gzipSync(TEXT)],
    ['with a byte order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
    ['as UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['with blank lines and no last line end', `\n${TEXT.trim().replaceAll('\n', ' \n\n')}`],
  ])('still reads %s', (_, contents) => expect(read(contents)).toEqual(ITEMS));

  it.each([
    ['empty', ''],
    ['notBackup', 'First,Last\nAna,Gil'],
    ['notBackup', gzipSync('{"other":"program"}\n')],
    ['newer', TEXT.replace('"version":2', '"version":3')],
    ['altered', TEXT.replace('"Ana', '"Eva')],
    ['altered', TEXT.replace(/\n.*"round".*/, '')],
    ['altered', TEXT + TEXT],
    ['altered', backupOf([{ ...ITEMS[0], owner: 'Ana' }])],
    ['backupTooLarge', gzipSync(`${TEXT.split('\n')[0]}\n${' '.repeat(20_000_000)}`)],
    ['backupTooLarge', gzipSync(`${TEXT.split('\n')[0]}${'\n'.repeat(20_000_000)}`)],
  ])('is refused as %s', (reason, contents) => expect(reasonFor(contents)).toBe(reason));

  it('is called truncated wherever it is cut', () => {
    const cuts = [PACKED, Buffer.from(TEXT.trim())].map((whole) =>
      fc
        .integer({ min: whole === PACKED ? 2 : 30, max: whole.length - 1 })
        .map((length) => whole.subarray(0, length)),
    );
    fc.assert(
      fc.property(fc.oneof(...cuts), (start) => reasonFor(start) === 'truncated'),
      { numRuns: 400 },
    );
  });

  it('is never misread, whichever byte is changed', () => {
    fc.assert(
      fc.property(
        fc.constantFrom(PACKED, TEXT),
        fc.nat(),
        fc.integer({ min: 1, max: 255 }),
        (whole, at, flip) => {
          const bytes = Buffer.from(whole);
          bytes[at % bytes.length] ^= flip;
          reasonOf(() => expect(read(bytes)).toEqual(ITEMS));
        },
      ),
      { numRuns: 1000 },
    );
  });
});
