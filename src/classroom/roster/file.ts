import { isBackup } from '../backup/format';
import { decodeText, type Letters } from './encoding';
import { Refusal } from '../refusal';
import { partsOf, type Part } from './parts';
import { LARGEST_ROSTER_BYTES, tableOfText } from './table';
import { sheetsOfWorkbook } from './workbook';

export interface Roster {
  readonly parts: readonly Part[];
  readonly letters?: Letters;
}

const startsWith = (bytes: Uint8Array, ...start: number[]): boolean =>
  start.every((byte, index) => bytes[index] === byte);

export function rosterOfText(text: string): Roster {
  return { parts: partsOf([{ name: '', table: tableOfText(text) }]) };
}

export async function rosterOfFile(bytes: Uint8Array, chosen?: string): Promise<Roster> {
  if (isBackup(bytes)) throw new Refusal('isBackup');
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) throw new Refusal('workbook');
  if (startsWith(bytes, 0x25, 0x50, 0x44, 0x46)) throw new Refusal('pdf');
  if (bytes.length > LARGEST_ROSTER_BYTES) throw new Refusal('rosterTooLarge');
  if (startsWith(bytes, 0x50, 0x4b, 3, 4)) return { parts: partsOf(await sheetsOfWorkbook(bytes)) };
  const { text, ...letters } = decodeText(bytes, chosen);
  return { ...rosterOfText(text), letters };
}

export { LARGEST_ROSTER_BYTES };
