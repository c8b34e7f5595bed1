/** Our own files are UTF-8, but Notepad can save one again as UTF-16, which it marks. */
export function decoderFor([first]: Uint8Array): TextDecoder {
  return new TextDecoder(first === 0xff ? 'utf-16le' : first === 0xfe ? 'utf-16be' : 'utf-8');
}

export const textOf = (bytes: Uint8Array): string => decoderFor(bytes).decode(bytes);
