import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { read, refusalOf, rowsIn, workbookOf } from './lists';

const HEADER = ['ID', 'First name', 'Last name'];
const ZOE = [501, 'Zoë', 'Peña'];
const AL = [502, 'Al', 'Wu'];

describe('reading a workbook', () => {
  it('reads a sheet as it reads a CSV file', async () => {
    const book = workbookOf({ Export: [['Class 2B'], [], HEADER, ZOE, AL], Empty: [] });
    expect(await rowsIn(book)).toEqual(['Zoë/Peña/2B/501', 'Al/Wu/2B/502']);
  });

  it('takes several sheets for several classes', async () => {
    expect(await rowsIn(workbookOf({ Owls: [HEADER, ZOE], Wrens: [HEADER, AL] }))).toEqual([
      'Zoë/Peña/Owls/501',
      'Al/Wu/Wrens/502',
    ]);
  });

  it('offers, but does not read, notes and a second sheet of the same children', async () => {
    const book = workbookOf({
      Notes: [['Bring coats']],
      Autumn: [HEADER, ZOE, AL],
      Spring: [HEADER, AL, ZOE],
    });
    expect((await read(book)).parts.map(({ isRead }) => isRead)).toEqual([false, true, false]);
    expect(await rowsIn(book)).toEqual(['Zoë/Peña//501', 'Al/Wu//502']);
  });

  it.each([
    ['empty', () => workbookOf({ Sheet1: [] })],
    ['altered', () => workbookOf({ Sheet1: [HEADER, ZOE] }).subarray(0, -30)],
    ['rosterTooLarge', () => zipSync({ 'xl/worksheets/sheet1.xml': strToU8('<c r="XFD9000"><v>1</v></c>') })],
    ['workbook', () => zipSync({ 'word/document.xml': new Uint8Array(9) })],
    ['rosterTooLarge', () => zipSync({ 'xl/sharedStrings.xml': new Uint8Array(30_000_001) }, { level: 1 })],
  ])('refuses one as %s', async (reason, make) => expect(await refusalOf(read(make()))).toBe(reason));
});
