import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { enrolmentsOf } from '../../../../src/classroom/roster/enrolment';
import { planImport, withEdit } from '../../../../src/classroom/roster/plan';
import { range } from '../../../../src/core/numbers';
import { rowOf } from './lists';

/** A list is written as rows of `given/family/class/id`, with commas between them. */
function linesOf(list) {
  return list.split(', ').map((text, index) => {
    const [name, familyName = '', className = '', schoolId = ''] = text.split('/');
    return { key: String(index), text, splits: [], entry: { name, familyName, className, schoolId } };
  });
}

const plan = (students, list, choices = {}) => planImport(linesOf(list), students, choices);

function imported(students, list, choices, archives = false) {
  const { rows, unlisted } = plan(students, list, choices);
  const next = [...students];
  for (const { id = String(next.length), details } of enrolmentsOf(rows, archives ? unlisted : [], students))
    next[id] = { archived: false, ...next[id], id, isListed: true, ...details };
  return next;
}

const school = (list, change = () => ({})) =>
  imported([], list).map((student) => ({ ...student, ...change(student) }));
/** In the order in which they were first added, so a child who is doubled or overwritten shows. */
const written = (students) => students.map((student) => rowOf(student).replace(/\/+$/, '')).join(', ');
const asked = ({ rows }) => rows.flatMap(({ line, doubts }) => (doubts.length > 0 ? line.text : []));

const TRIO = 'Al/Wu/3A, Bo/Li/3A, Cy/Oz/3A';

describe('importing a second list', () => {
  it.each([
    ['adds what it knows', 'Ana/Gil', 'Ana/Gil/3B/101', 'Ana/Gil/3B/101'],
    ['keeps what it lacks', 'Ana/Gil/3B/101', 'Ana/Gil', 'Ana/Gil/3B/101'],
    ['follows an id to a new class', 'Ana/Gil/3B/0101', 'Ana/Gil/4C/101', 'Ana/Gil/4C/0101'],
    ['knows an id whose digits are grouped', 'Ana/Gil//1501', 'Ana/Gil//1 501', 'Ana/Gil//1501'],
    ['knows a child under another system’s id', 'Ana/Gil//101', 'Ana/Gil//S1', 'Ana/Gil//S1'],
    ['keeps the marks that it drops', 'Łucja/Wałek', 'LUCJA/WALEK', 'Łucja/Wałek'],
    ['takes the marks that it adds', 'LUCJA/WALEK', 'Łucja/Wałek', 'Łucja/Wałek'],
    ['knows a class in any case', 'Al/Wu/3B', 'Al/Wu/3b, Bo/Li/3-b', 'Al/Wu/3B, Bo/Li/3B'],
    ['tells 1.2 from 12', 'Al/Wu/1.2', 'Bo/Li/12', 'Al/Wu/1.2, Bo/Li/12'],
    ['matches exact spellings first', 'Thùy/Le, Thuy/Le', 'Thuy/Le/2A, Thùy/Le/2B', 'Thùy/Le/2B, Thuy/Le/2A'],
    [
      'follows renumbered places',
      'Bo/Li/3A/1, Cy/Oz/3A/2',
      'Al/Wu/3A/1, Bo/Li/3A/2, Cy/Oz/3A/3',
      'Bo/Li/3A/2, Cy/Oz/3A/3, Al/Wu/3A/1',
    ],
    [
      'follows a place that closed up',
      'Al/Wu/3A/1, Bo/Li/3A/2, Cy/Oz/3A/3',
      'Al/Wu/3A/1, Cy/Oz/3A/2',
      'Al/Wu/3A/1, Bo/Li/3A/2, Cy/Oz/3A/2',
    ],
    ['does not take a place for an id', 'Sam/Lee//1', 'Sam/Long//1', 'Sam/Lee//1, Sam/Long//1'],
    [
      'does not trust ids that another class also uses',
      'Al/Wu/3A/101, Bo/Li/3A/102',
      'Di/Wu/5C/101, Bo/Ng/5C/102',
      'Al/Wu/3A/101, Bo/Li/3A/102, Di/Wu/5C/101, Bo/Ng/5C/102',
    ],
    [
      'keeps given names in two classes apart',
      'Al//3A, Bo//3A, Cy//3A',
      'Al//3B, Di//3B',
      'Al//3A, Bo//3A, Cy//3A, Al//3B, Di//3B',
    ],
    [
      'takes a new system’s ids',
      'Al/Wu/3A/101, Bo/Li/3A/102',
      'Al/Wu/3A/902, Bo/Li/3A/901',
      'Al/Wu/3A/902, Bo/Li/3A/901',
    ],
    [
      'moves a few of a class together',
      `${TRIO}, Di/Ng/3A, Ed/Yu/3A`,
      'Al/Wu/4B, Bo/Li/4B',
      'Al/Wu/4B, Bo/Li/4B, Cy/Oz/3A, Di/Ng/3A, Ed/Yu/3A',
    ],
    ['puts newcomers with the others', TRIO, 'Al/Wu, Di/Ng, Bo/Li', `${TRIO}, Di/Ng/3A`],
    [
      'moves a class up, and shuffles it',
      TRIO,
      'Al/Wu/4A, Bo/Li/4B, Cy/Oz/4A',
      'Al/Wu/4A, Bo/Li/4B, Cy/Oz/4A',
    ],
    [
      'gives a class’s old name to new children',
      'Al//3A, Bo//3A, Cy//3A',
      'Al//3A, Al//4A, Bo//4A, Cy//4A',
      'Al//4A, Bo//4A, Cy//4A, Al//3A',
    ],
  ])('%s', (_, first, second, expected) => {
    expect(written(imported(school(first), second))).toBe(expected);
    expect(asked(plan(school(first), second))).toEqual([]);
  });

  it.each([
    ['an id with a new family name', 'Ana/Gil//101', 'Ana/Paz//101', 'Ana/Paz//101'],
    ['an id with a quite different name', 'Ana/Gil//101', 'Bo/Li//101', 'Ana/Gil//101, Bo/Li//101'],
    ['namesakes with different ids', 'Sam/Lee//101', 'Sam/Lee//102', 'Sam/Lee//101, Sam/Lee//102'],
    ['a namesake in another class', TRIO, 'Al/Wu/4B, Di/Ng/4B', `${TRIO}, Al/Wu/4B, Di/Ng/4B`],
    ['a namesake of one of two', 'Al/Wu/3A, Bo/Li/3A', 'Al/Wu/4B', 'Al/Wu/3A, Bo/Li/3A, Al/Wu/4B'],
    ['one child who changes class', TRIO, 'Al/Wu/3B, Bo/Li/3A, Cy/Oz/3A', 'Al/Wu/3B, Bo/Li/3A, Cy/Oz/3A'],
    ['names with different marks', 'Thùy/Le/3A', 'Thúy/Le/3A', 'Thùy/Le/3A, Thúy/Le/3A'],
    ['a name that could be either of two', 'Thùy/Le, Thúy/Le', 'Thuy/Le', 'Thùy/Le, Thúy/Le'],
    ['a mended spelling', 'Jon/Wu/3A, Bo/Li/3A', 'John/Wu/3A, Bo/Li/3A', 'John/Wu/3A, Bo/Li/3A'],
    ['an initial', 'Sam/Lee/3A, Bo/Li/3A', 'Sam/L, Bo/Li', 'Sam/Lee/3A, Bo/Li/3A'],
    ['a second surname', 'Ana/Gil/3A', 'Ana/Gil Paz/3A', 'Ana/Gil Paz/3A'],
    ['a name in the other order', 'Mei/Zhao/3A', 'Zhao/Mei/3A', 'Mei/Zhao/3A'],
    ['a lone newcomer with a like name', TRIO, 'Alba/Wu/3A', `${TRIO}, Alba/Wu/3A`],
  ])('asks about %s', (_, first, second, expected) => {
    expect(written(imported(school(first), second))).toBe(expected);
    expect(asked(plan(school(first), second))).toEqual([second.split(', ')[0]]);
  });

  it('gives a pilot who typed their own name the list’s, unless two rows could be theirs', () => {
    const pilots = school('ana gil, Bo, Sam', () => ({ isListed: false, listedAs: null }));
    expect(written(imported(pilots, 'Ana/Gil/3A, Bo/Li/3A, Sam/Lee/3A, Sam/Oz/3A'))).toBe(
      'Ana/Gil/3A, Bo/Li/3A, Sam, Sam/Lee/3A, Sam/Oz/3A',
    );
  });

  it('says what changes for each child, and who is no longer listed', () => {
    const students = school('Al/Wu/3A/101, Bo/Li/3A/102, Cy/Oz/3A/103, Di/Ng/3A/104, Ed/Yu/5C/105');
    const { rows, unlisted } = plan(students, 'Al/Wu/3A/101, Bo/Paz/3A/102, Cy/Oz/3B/103, Flo/Ek/3A/106');
    expect(rows.map(({ changes }) => changes.join())).toEqual(['', 'renamed', 'moved', 'fresh']);
    expect(written(unlisted)).toBe('Di/Ng/3A/104');
  });

  it('archives leavers only when asked, and does not double one who returns', () => {
    const archived = (students) => written(students.filter((student) => student.archived));
    const nextYear = 'Al/Wu/4A, Bo/Li/4A';
    expect(archived(imported(school(TRIO), nextYear))).toBe('');
    const students = imported(school(TRIO), nextYear, {}, true);
    expect(archived(students)).toBe('Cy/Oz/3A');
    const later = imported(students, `${nextYear}, Cy/Oz/4A`);
    expect([written(later), archived(later)]).toEqual([`${nextYear}, Cy/Oz/4A`, '']);
  });

  it('gives the list’s school year only to those who have none', () => {
    const students = school('Al/Wu, Bo/Li', ({ name }) => ({ schoolYear: name === 'Al' ? 1 : null }));
    const lines = linesOf('Al/Wu, Bo/Li, Cy/Oz').map((line) => ({
      ...line,
      entry: { ...line.entry, schoolYear: 3 },
    }));
    const saved = enrolmentsOf(planImport(lines, students, {}).rows, [], students);
    expect(saved.map(({ id, details }) => [id, details.schoolYear])).toEqual([
      ['1', 3],
      [undefined, 3],
    ]);
  });

  it('moves a list of names only when a class is typed for it', () => {
    const names = 'Al/Wu, Bo/Li, Cy/Oz';
    expect(written(imported(school(TRIO), names, { shownClass: '5C' }))).toBe(TRIO);
    expect(written(imported(school(TRIO), names, { className: '4A' }))).toBe(TRIO.replaceAll('3A', '4A'));
  });
});

describe('the teacher’s edits', () => {
  const LIST = 'Benjamin/Hale/3A, Bo/Li/3A, Cy/Oz/3A';
  const edited = () =>
    school(LIST, ({ name }) => ({
      name: name.replace('jamin', ''),
      className: name === 'Cy' ? 'Wrens' : 'Owls',
    }));
  const EDITED = 'Ben/Hale/Owls, Bo/Li/Owls, Cy/Oz/Wrens';

  it('survive the same list, whose newcomers join the renamed class', () => {
    expect(written(imported(edited(), `${LIST}, Di/Ng/3A`))).toBe(`${EDITED}, Di/Ng/Owls`);
  });

  it('do not draw other children into a class that once had their class’s name', () => {
    expect(written(imported(edited(), 'Di/Ng/3A'))).toBe(`${EDITED}, Di/Ng/3A`);
  });

  it('survive our own export, and then the same list', () => {
    expect(written(imported(imported(edited(), EDITED), LIST))).toBe(EDITED);
  });

  it('give way to a new year’s classes, but not its names', () => {
    expect(written(imported(edited(), LIST.replaceAll('3A', '4A')))).toBe('Ben/Hale/4A, Bo/Li/4A, Cy/Oz/4A');
  });

  it('survive where no earlier list is remembered', () => {
    const students = edited().map((student) => ({ ...student, listedAs: null }));
    expect(written(imported(students, LIST, { keepsClasses: true })).replace(/, Cy.*/, '')).toBe(
      'Ben/Hale/Owls, Bo/Li/Owls',
    );
  });

  it('can be made in the preview, and then survive too', () => {
    const edits = new Map([
      ['0', { details: { name: 'Ben', familyName: 'H' } }],
      ['1', { isLeftOut: true }],
    ]);
    const students = imported([], LIST, { edits });
    expect(written(students)).toBe('Ben/H/3A, Cy/Oz/3A');
    expect(written(imported(students, LIST))).toBe('Ben/H/3A, Cy/Oz/3A, Bo/Li/3A');
  });

  it('match a row to another child, who is then no other row', () => {
    const list = 'Di/Ng/3A, Ed/Yu/3A, Bo/Li/3A';
    const edits = withEdit(withEdit(new Map(), '0', { studentId: '0' }), '1', { studentId: '0' });
    expect(written(imported(school(TRIO), list, { edits }))).toBe('Ed/Yu/3A, Bo/Li/3A, Cy/Oz/3A, Di/Ng/3A');
  });

  it('leave a row out without taking its child to have left', () => {
    expect(plan(school(TRIO), TRIO, { edits: new Map([['0', { isLeftOut: true }]]) }).unlisted).toEqual([]);
  });
});

describe('any two lists', () => {
  const parts = [
    ['Sam', 'Samuel', 'Thùy', 'Thúy'],
    ['Lee', 'Long', ''],
    ['', '3A', '3B', '4A'],
    ['', '1', '2', '101', '102', 'S1'],
  ];
  const row = fc
    .tuple(...parts.map((options) => fc.constantFrom(...options)))
    .map((cells) => cells.join('/'));
  const list = fc.array(row, { minLength: 1, maxLength: 8 });

  it('add nobody the second time, in any order', () => {
    fc.assert(
      fc.property(list, (rows) => {
        const students = school(rows.join(', '));
        expect(imported(students, [...rows].reverse().join(', '))).toHaveLength(rows.length);
      }),
      { numRuns: 500 },
    );
  });

  it('give each row its own student, and add nobody when the later one is repeated', () => {
    fc.assert(
      fc.property(list, list, (first, second) => {
        const [before, later] = [school(first.join(', ')), second.join(', ')];
        const matched = plan(before, later).rows.flatMap(({ student }) => student ?? []);
        expect(new Set(matched).size).toBe(matched.length);
        const after = imported(before, later);
        expect(imported(after, later)).toHaveLength(after.length);
      }),
      { numRuns: 500 },
    );
  });
});

it('gives namesakes different avatars, also across imports and a whole school apart', () => {
  const crowd = range(1, 200).map((n) => (n % 20 ? `Pilot${n}` : `Sam/${n}`));
  const sams = imported(school(crowd.join(', ')), 'Sam/Lee, Sam/Lee').filter(({ name }) => name === 'Sam');
  expect(new Set(sams.map(({ avatar }) => avatar)).size).toBe(12);
});
