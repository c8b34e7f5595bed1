import CRC32 from 'crc-32';

/** The CRC-32 of the text in UTF-8, carried on from that of the text before it. */
export function crc32(text: string, before = 0): number {
  return CRC32.buf(new TextEncoder().encode(text), before) >>> 0;
}
