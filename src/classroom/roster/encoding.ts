// Turns the bytes of a class list into text.
import { analyse } from 'chardet';
import { strFromU8, strToU8 } from 'fflate';

/** The code pages that share most of their letters. chardet tells them apart by prose, and reads "Peña" as "Peńa". */
const LATIN = ['windows-1252', 'macintosh', 'windows-1250', 'windows-1254', 'windows-1257'];
const UNICODE = ['utf-8', 'utf-16le', 'utf-16be'];
const ALPHABETS = [
  'windows-1251',
  'windows-1253',
  'iso-8859-7',
  'windows-1255',
  'iso-8859-8',
  'windows-1256',
];
const EAST_ASIAN = ['shift_jis', 'gb18030', 'big5', 'euc-kr'];
const DETECTED = [...UNICODE, ...ALPHABETS, ...EAST_ASIAN];

/** chardet gives exactly this confidence to an East Asian encoding that the bytes merely allow. */
const NO_EVIDENCE = 10;
const WORDS_JUDGED = 2000;

// Streaming, because some versions of Node otherwise read Windows-1252 as Latin-1.
const decoded = (bytes: Uint8Array, encoding: string): string =>
  new TextDecoder(encoding).decode(bytes, { stream: true });

export interface Letters {
  readonly encoding: string;
  /** The file's first words in each encoding, for the teacher to choose by. Empty where there is no doubt. */
  readonly samples: readonly (readonly [encoding: string, sample: string])[];
}

export function decodeText(bytes: Uint8Array, chosen?: string): Letters & { text: string } {
  // Only words with other letters are judged: English headings and mail addresses would drown a few Hebrew names.
  const words = strFromU8(bytes, true)
    .split(/[\t\n\r ,;]/)
    .filter((word) => /[\x80-\xff]/.test(word));
  const first = (count: number): Uint8Array => strToU8(words.slice(0, count).join(' '), true);
  const found = analyse(first(WORDS_JUDGED)).find(
    ({ name, confidence }) => confidence !== NO_EVIDENCE && DETECTED.includes(name.toLowerCase()),
  );
  const encoding = chosen ?? found?.name.toLowerCase() ?? 'windows-1252';
  const samples = [...LATIN, ...DETECTED].map(
    (one) => [one, decoded(first(3).subarray(0, 40), one)] as const,
  );
  const isSure = words.length === 0 || (!chosen && UNICODE.includes(encoding));
  return { text: decoded(bytes, encoding), encoding, samples: isSure ? [] : samples };
}
