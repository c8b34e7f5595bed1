import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Locales } from '../../../../scripts/text/locales.ts';
import { MOST_ROSTER_ROWS } from '../../../../src/classroom/roster/table';
import { BYTE_ORDER_MARK, csvLines, summaryRow } from '../../../../src/classroom/figures/spreadsheet';
import { range } from '../../../../src/core/numbers';
import { nameProblem } from '../../../../src/record/names';
import { namesIn, read, refusalOf, rowsIn } from './lists';

const locales = new Locales();
const CLASS = ['Zoë|Peña', "Kai|D'Arcy", 'Su Min|Park'];
const rows = (format) => CLASS.map((name, index) => format(...name.split('|'), index + 1)).join('\n');

const LAYOUTS = {
  'plain names': rows((given, family) => `  ${given} ${family} \n`),
  'a numbered list under a title': `Year 3 class list\n${rows((given, family, n) => `${n}. ${given} ${family}`)}`,
  '"Family, Given" on each line': rows((given, family) => `${family}, ${given}`),
  '"Family, Given" under one heading': `Name\n${rows((given, family) => `${family}, ${given}`)}`,
  'all on one line': rows((given, family) => `${given} ${family}`).replaceAll('\n', ', '),
  'a teacher and a leaver marked in brackets': `Name\nMrs Patel (teacher)\nJon Smith (left)\n${rows((given, family) => `${given} ${family}`)}`,
  'two columns with no header': rows((given, family) => `${given},${family}`),
  'ids, names and mail with no header': rows(
    (given, family, n) => `100${n}\t${given}\t${family}\tp${n}@example.org`,
  ),
  'quoted whole names with no header': rows((given, family, n) => `${n},"${family}, ${given}",F`),
  'a title, a header and a total': `Students;;\n;;\nSURNAME;FORENAME;Year\n${rows((given, family) => `${family};${given};3`)}\nTotal: 3;;`,
  'a declared separator': `sep=|\nFirst|Last\n${rows((given, family) => `${given}|${family}`)}`,
  'columns lined up with spaces': `First name   Last name\n${rows((given, family) => `${given.padEnd(13)}${family}`)}`,
  'a table copied from a chat': `~~~\n| First | Last |\n|---|---|\n${rows((given, family) => `| ${given} | ${family} |`)}\n~~~`,
  'French headings': `Liste des élèves\nN°;Nom de l'élève;Prénom de l'élève\n${rows((given, family, n) => `${n};${family};${given}`)}`,
  'German headings': `Nr.;Name;Vorname des Kindes\n${rows((given, family, n) => `${n};${family};${given}`)}`,
  'one German heading, family first': `Nr.;Name, Vorname\n${rows((given, family, n) => `${n};${family}, ${given}`)}`,
  'Portuguese headings': `Nº;Sobrenome;Nome do(a) aluno(a)\n${rows((given, family, n) => `${n};${family};${given}`)}`,
  'Spanish headings': `Nº;Apellidos;Nombre del alumno\n${rows((given, family, n) => `${n};${family};${given}`)}`,
  "parents' names beside the child's": `Parent First Name,Student's First Name,Student's Last Name\n${rows((given, family) => `Jo,${given},${family}`)}`,
  'a header repeated on each page': rows((given, family) => `First name,Last name\n${given},${family}`),
  'a gradebook with rows for dates and points': `Last Name,First Name,Email Address,Quiz\nDate,,,4-Sep-26\nPoints,,,10\n${rows((given, family, n) => `${family},${given},p${n}@example.org,9`)}`,
  'a gradebook with a test student': `Student,ID,SIS User ID,Section\n    Points Possible,,,\n${rows((given, family, n) => `"${family}, ${given}",${n},P${n},Room 9`)}\n"Student, Test",9,,Room 9`,
  'a list of users with a teacher and a leaver': `sourcedId,status,role,givenName,familyName\nT1,active,teacher,Jo,Reed\nP9,tobedeleted,student,Max,Ray\n${rows((given, family, n) => `P${n},active,student,${given},${family}`)}`,
  'headings that name their table': `Students.Student_Number\tStudents.LastFirst\n${rows((given, family, n) => `70${n}\t${family}, ${given}`)}`,
  'numbers with only a space after them': rows((given, family, n) => `${n} ${given} ${family}`),
  'mail addresses after the names': rows((given, family, n) => `${given} ${family} <p${n}@example.org>`),
  'bare addresses after the names': rows((given, family, n) => `${given} ${family} p${n}@example.org`),
  'streets after the names': rows((given, family, n) => `${given} ${family} - ${n} Elm Road`),
  'telephone numbers after the names': rows((given, family, n) => `${given} ${family} (555) 010-000${n}`),
  'a mail’s recipients': rows((given, family, n) => `"${family}, ${given}" <p${n}@example.org>`).replaceAll(
    '\n',
    '; ',
  ),
  'streets in a column': rows((given, family, n) => `${given} ${family}, ${n} Elm Road, Leeds`),
  'one line under a heading': "Name\nZoë Peña, Kai D'Arcy, Su Min Park",
  'a sentence': "Class 2C: Zoë Peña, Kai D'Arcy and Su Min Park",
  'a title above one line': "Class list\nZoë Peña; Kai D'Arcy; Su Min Park",
  'headings between the names': "Boys and girls:\nZoë Peña\nTable 2\nKai D'Arcy\nMrs. Reed\nSu Min Park",
  'tables side by side': "No,First,Last,,No,First,Last\n1,Zoë,Peña,,3,Su Min,Park\n2,Kai,D'Arcy,,,,",
  'tables side by side with no header': "Zoë,Peña,,Su Min,Park\nKai,D'Arcy,,,",
  'tables side by side with numbered headings':
    "First,Last,,First 2,Last 2\nZoë,Peña,,Su Min,Park\nKai,D'Arcy,,,",
  'bold names from a chat': rows((given, family, n) => `${n}. **${given} ${family}**`),
  'whole names side by side': "Zoë Peña\tSu Min Park\nKai D'Arcy\t",
  'a second table with other columns': "First,Last\nZoë,Peña\nKai,D'Arcy\nSurname,Forename\nPark,Su Min",
  'parents under a heading of their own': `Student,,Parent,\nFirst name,Last name,First name,Last name\n${rows((given, family) => `${given},${family},Jo,${family}`)}`,
  'the names that children go by':
    "Student Name,Preferred Name\nZoraida Peña,Zoë\nKai D'Arcy,\nSusan Park,Su Min Park",
  'a log of marks': `First,Last,Mark\n${range(1, 4)
    .map((mark) => rows((given, family) => `${given},${family},${mark}`))
    .join('\n')}`,
  'a middle name between the two': `School_id,Last_name,Middle_name,First_name\n${rows((given, family) => `1,${family},Lou,${given}`)}`,
};

const SAVINGS = {
  'as UTF-8': (text) => text,
  'with a byte order mark and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'with CR line ends': (text) => text.replaceAll('\n', '\r'),
  'with decomposed accents': (text) => text.normalize('NFD'),
  'as UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'as big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'as Windows-1252': (text) => Buffer.from(text, 'latin1'),
};

describe('reading a class list', () => {
  it.each(['م,اسم العائلة,الاسم الأوّل\n1,حداد,ليلى\n2,منصور,عمر', 'م,اسم الطالب\n1,ليلى حداد\n2,عمر منصور'])(
    'reads the Arabic headings of %j',
    async (list) => expect(await namesIn(Buffer.from(list))).toEqual(['ليلى|حداد', 'عمر|منصور']),
  );

  it.each(Object.entries(LAYOUTS))('reads %s, however it was saved', async (_, text) => {
    for (const [way, save] of Object.entries(SAVINGS)) expect(await namesIn(save(text)), way).toEqual(CLASS);
  });

  it.each([
    ['School_id,Student_id,First,Last,Homeroom,DOB\n7,="0042",Zoë,Peña,3B,2018-02-01', 'Zoë/Peña/3B/0042'],
    ['Class 2A\nAl Wu\n\nRoom 4:\nBo Li\nOak Class\nCy Oz', 'Al/Wu/2A/', 'Bo/Li/Room 4/', 'Cy/Oz/Oak Class/'],
    ['Class 2A;\nFirst;Last\nAl;Wu\n2B;\nBo;Li', 'Al/Wu/2A/', 'Bo/Li/2B/'],
    ['2A,2B\nAl,Bo\nCy,Di', 'Al//2A/', 'Cy//2A/', 'Bo//2B/', 'Di//2B/'],
    ['2A,,,2B,\nFirst,Last,,First,Last\nAl,Wu,,Bo,Li', 'Al/Wu/2A/', 'Bo/Li/2B/'],
    ['ID,Name,Class,ID,Name,Class\n501,Al Wu,2A,502,Bo Li,2B', 'Al/Wu/2A/501', 'Bo/Li/2B/502'],
    ['Al Wu (2A)\nBo Li - 2B\nCy Oz 2C', 'Al/Wu/2A/', 'Bo/Li/2B/', 'Cy/Oz/2C/'],
    ['ID,Name,Class\n1,Al,2A\n1,Al,2B', 'Al//2A/1', 'Al//2B/1'],
    ['ID,Name,Class\n501.0,Ａｌ Wu,２Ａ', 'Al/Wu/2A/501'],
    ['Owls\nAl Wu\nBo Li\n\nWrens\nCy Oz', 'Al/Wu/Owls/', 'Bo/Li/Owls/', 'Cy/Oz/Wrens/'],
    ['Al Wu,2A\nBo Li,2B', 'Al/Wu/2A/', 'Bo/Li/2B/'],
    ['Name,Nickname\nAl Wu,N/A\nBo Li,-', 'Al/Wu//', 'Bo/Li//'],
    ['Al Wu\nBo Li, Cy Oz, Di Ng\nEd Yu', 'Al/Wu//', 'Bo/Li//', 'Cy/Oz//', 'Di/Ng//', 'Ed/Yu//'],
    ['First Name,Last Initial\nAl,W\nAl,X', 'Al/W//', 'Al/X//'],
  ])('keeps the names, the class and the id of %j', async (text, ...expected) => {
    expect(await rowsIn(text)).toEqual(expected);
  });

  it('keeps long class names apart, wherever they differ', async () => {
    const classes = ['A', 'B'].flatMap((mark) => [
      `Numeracy in the second year of the lower school, set ${mark}`,
      `Numeracy in the second year, set ${mark}, of the lower school, mornings`,
    ]);
    const { entries } = await read(`Name;Class\n${classes.map((name) => `Al Wu;${name}`).join('\n')}`);
    expect(new Set(entries.map(({ className }) => className)).size).toBe(4);
    expect(entries.map(({ className }) => className.length)).toEqual([40, 40, 40, 40]);
  });

  it.each([
    ['Leo King Jr.', 'Leo|King Jr.'],
    ['King, Leo, Jr.', 'Leo|King Jr.'],
    ['Noor', 'Noor|'],
    ['山田 花子', '山田|花子'],
    ['=SUM(A1)', '=SUM(A1)|'],
    ['<b>Bo</b> Li', '<b>Bo</b>|Li'],
    ['"Bo" Li\nAl Wu', '"Bo"|Li', 'Al|Wu'],
    ['Nombre,Apellido paterno,Apellido materno\nAna,Gil,Paz', 'Ana|Gil Paz'],
    ['Ana,Gil\nJulia,Child\nBo,Li', 'Ana|Gil', 'Julia|Child', 'Bo|Li'],
    ['Ana Gil\nAna Gil', 'Ana|Gil', 'Ana|Gil'],
    ['Ana\nBo Li\nWu, Al', 'Ana|', 'Bo|Li', 'Al|Wu'],
    ['1 Al\n2 Bo', 'Al|', 'Bo|'],
  ])('splits %j without asking', async (text, ...names) => {
    expect(await namesIn(text)).toEqual(names);
    expect((await read(text)).lines.flatMap(({ splits }) => splits)).toEqual([]);
  });

  it.each([
    ['Su Min Park', 'Su Min|Park', 'Su|Min Park'],
    ['Jo TJ Hale', 'Jo TJ|Hale', 'Jo|TJ Hale'],
    ['Ana de la Cruz', 'Ana|de la Cruz', 'Ana de la Cruz|'],
    ['Berg, Jan van den', 'Jan|van den Berg', 'Jan van den|Berg'],
    ['Tran, Thi Le', 'Thi Le|Tran', 'Thi|Le Tran'],
    ['Alumno\nAna Gil Paz', 'Ana|Gil Paz', 'Ana Gil|Paz'],
    [
      'Apellidos y nombre\ndel Río Paz Ana Sol',
      'Ana Sol|del Río Paz',
      'Paz Ana Sol|del Río',
      'Sol|del Río Paz Ana',
    ],
  ])('guesses at %j, and offers the other ways', async (text, ...ways) => {
    const [{ splits }] = (await read(text)).lines;
    expect(await namesIn(text)).toEqual([ways[0]]);
    expect(splits.map(({ name, familyName }) => `${name}|${familyName}`)).toEqual(ways);
  });

  it.each([', ', ',', ';', '\t'])('reads 300 names on one line, with %j between them', async (separator) => {
    const names = range(1, 300).map((n) => `Pilot${n} Lee`);
    expect(await namesIn(names.join(separator))).toEqual(names.map((name) => name.replace(' ', '|')));
  });

  it('asks about the columns only where no header says which is which', async () => {
    const lists = await Promise.all(
      ['Gil,Ana\nLi,Bo', 'Last,First\nGil,Ana', 'Ana Gil\nBo Li'].map((text) => read(text)),
    );
    expect(lists.map(({ parts }) => parts[0].columns.isGuess)).toEqual([true, false, false]);
  });

  it('makes no student of a header that has no column of names', async () => {
    expect(await namesIn('ID,SIS User ID,Section\n11,P1,Room 9')).toEqual([]);
    expect(await namesIn('ID,Class\n11,2A\n12,2A')).toEqual([]);
  });

  it('reads another code page when told to', async () => {
    expect(await namesIn([0x50, 0x65, 0x96, 0x61], 'macintosh')).toEqual(['Peña|']);
    expect(await namesIn([0xa3, 0x75, 0x63, 0x6a, 0x61], 'windows-1250')).toEqual(['Łucja|']);
  });

  it('reads UTF-8 whose only accent comes late, or among Spanish words', async () => {
    expect((await namesIn(`${'Ana Gil\n'.repeat(9000)}Zoë`)).pop()).toBe('Zoë|');
    expect(await namesIn('Ana de la Peña')).toEqual(['Ana|de la Peña']);
  });

  it.each([
    [
      `id,name\n1,Ana Gil\n1,Ana Gil\n2,${'a'.repeat(61)}\n,Class average`,
      'repeated',
      'tooLong',
      'notStudent',
    ],
    ['Al Wu\nFirst,Last\nBo,Li', 'aboveStart'],
    ['Al Wu,Jo Wu\nBo Li,Max Li', 'otherColumn', 'otherColumn'],
    ['Al Wu\nClass 2B\nBo Li\nbo@example.org', 'heading', 'notStudent'],
  ])('says what it left out of %j, and why', async (text, ...reasons) => {
    expect((await read(text)).lines.flatMap(({ whyLeftOut }) => whyLeftOut ?? [])).toEqual(reasons);
  });

  it('shows every name of a list with no header, as a student or as left out', async () => {
    const cell = fc.constantFrom('', '', 'given', 'given', 'whole', 'whole', '7', 'Class 2B');
    const grids = fc.array(fc.array(cell, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(grids, fc.constantFrom(',', ';', '\t'), async (grid, separator) => {
        const nameAt = (row, column) => `Kid${'abcdef'[row]}${'abcde'[column]}`;
        const text = grid
          .map((cells, row) =>
            cells
              .map(
                (kind, column) =>
                  ({ given: nameAt(row, column), whole: `${nameAt(row, column)} Lee` })[kind] ?? kind,
              )
              .join(separator),
          )
          .join('\n');
        fc.pre(text.includes('Kid'));
        const shown = (await read(text)).lines
          .map(({ text, entry, whyLeftOut }) => (whyLeftOut ? text : Object.values(entry)))
          .join();
        for (const name of text.match(/Kid\w+/g)) expect(shown, text).toContain(name);
      }),
      { numRuns: 500 },
    );
  });

  it.each(locales.languages().map(({ code }) => [locales.read(code).transfers, code === 'en' ? ',' : ';']))(
    'reads our own export back unchanged (%#)',
    async ({ whoHeadings, summaryHeadings }, separator) => {
      const students = [
        { name: 'Su Min', familyName: 'de la Paz', className: '3/4', schoolId: '007' },
        { name: '=Al', familyName: '-Wu', className: "'3/4", schoolId: '1e5' },
        { name: 'Noor Ali', familyName: '', className: 'May 5', schoolId: '' },
        { name: 'Jan', familyName: "'t Hart, Jr.", className: '', schoolId: '12' },
      ];
      const table = [
        [...whoHeadings, ...summaryHeadings],
        ...students.map((one) => summaryRow(one, { lastDay: null }, 0)),
      ];
      expect((await read(BYTE_ORDER_MARK + csvLines(table, separator))).entries).toEqual(students);
    },
  );

  it('takes a list at the limit', async () => {
    const names = range(0, MOST_ROSTER_ROWS).map((n) => (n ? `Pilot ${n}` : 'Name'));
    expect((await read(names.join('\n'))).entries).toHaveLength(MOST_ROSTER_ROWS);
  });

  it.each([
    ['empty', ' \n,,\n'],
    ['altered', 'PK\x03\x04[Content_Types].xml'],
    ['workbook', [0xd0, 0xcf, 0x11, 0xe0, 0xa1]],
    ['workbook', '<html><table><tr><td>Ana'],
    ['pdf', '%PDF-1.7'],
    ['notRoster', [0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]],
    ['notRoster', '{"students": []}'],
    ['isBackup', gzipSync('anything')],
    ['isReport', 'https://school.example/#/teacher/reports?r=fleet-report.1.AAAA.00000000'],
    ['openQuote', 'Student,ID\n"Gil, Ana",1\n"Li, B'],
    ['rosterTooLarge', 'Ana\n'.repeat(MOST_ROSTER_ROWS + 1)],
    ['rosterTooLarge', `Name,Name\n${'Al,Bo\n'.repeat(MOST_ROSTER_ROWS / 2 + 1)}`],
    ['rosterTooLarge', 'a'.repeat(10_000_001)],
  ])('refuses a file as %s', async (reason, contents) =>
    expect(await refusalOf(read(contents))).toBe(reason),
  );

  it('gives usable names or a reason, whatever is done to a file', async () => {
    const splice = fc.tuple(
      fc.constantFrom(...Object.values(LAYOUTS)),
      fc.nat(200),
      fc.nat(20),
      fc.oneof(fc.uint8Array(), fc.string({ unit: fc.constantFrom(...',;\t"\n\r aÑ=') })),
    );
    const damaged = splice.map(([text, at, cut, added]) =>
      Buffer.concat([text.slice(0, at), added, text.slice(at + cut)].map((part) => Buffer.from(part))),
    );
    await fc.assert(
      fc.asyncProperty(fc.oneof(damaged, fc.uint8Array({ maxLength: 300 })), async (bytes) => {
        await refusalOf(
          read(bytes).then(({ entries }) =>
            entries.forEach(({ name }) => expect(nameProblem(name)).toBeNull()),
          ),
        );
      }),
      { numRuns: 800 },
    );
  });
});
