import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/numbers';
import { cleanName, displayNames, foldName, freeAvatar, nameProblem } from '../../../src/record/names';
import { AVATAR_COUNT } from '../../../src/record/options';

function shown(...fullNames) {
  const students = fullNames.map((full, id) => {
    const [name, ...family] = full.split(' ');
    return { id, name, familyName: family.join(' '), avatar: id };
  });
  const names = displayNames(students);
  return students.map(({ id }) => names.get(id));
}

describe('a typed name', () => {
  it.each([
    ['  Mary \t Jo\n', 'Mary Jo'],
    ['Jose\u0301', 'José'],
    ['\u202eAda\u200b', 'Ada'],
    ['علی\u200cرضا', 'علی\u200cرضا'],
    ['<b>李</b>', '<b>李</b>'],
  ])('%j is cleaned to %j', (typed, clean) => {
    expect(cleanName(typed)).toBe(clean);
  });

  it('is empty when nothing in it shows', () => {
    expect(['', ' ', '\u200c\u200d'].map(nameProblem)).toEqual(['empty', 'empty', 'empty']);
  });

  it('may have 60 characters of any script, and no more', () => {
    expect(['a'.repeat(60), '𠮷'.repeat(60), 'a'.repeat(61)].map(nameProblem)).toEqual([
      null,
      null,
      'tooLong',
    ]);
  });

  it('compares without case, accents, punctuation or spaces', () => {
    expect(foldName("Zoë O'Neil-Díaz")).toBe('zoeoneildiaz');
  });

  it.each([
    ['Łucja Wałek', 'LUCJA WALEK'],
    ['Đặng Thùy', 'dang thuy'],
    ['Søren Kjær', 'SOREN KJAER'],
    ['Işıl İnce', 'ISIL INCE'],
    ['Jörg Weiß', 'JORG WEISS'],
    ['JÖRG WEIẞ', 'Jorg Weiss'],
    ['Þóra Guðrún', 'Thora Gudrun'],
    ['Ħanna Cœur', 'Hanna Coeur'],
    ['Kaʻiulani', 'Kaiulani'],
    ['Ɗanjuma Ɔpɔku', 'Danjuma Opoku'],
    ['Νίκος', 'ΝΙΚΟΣ'],
  ])('takes %s for %s', (marked, plain) => {
    expect(foldName(marked)).toBe(foldName(plain));
  });
});

describe('the name that children see', () => {
  it('is the given name alone where nobody shares it', () => {
    expect(shown('Ada King', 'Ben King')).toEqual(['Ada', 'Ben']);
  });

  it('has as much of the family name as tells namesakes apart', () => {
    expect(shown('Sam Smith', 'Sam Snow', 'sam Jones')).toEqual(['Sam Sm.', 'Sam Sn.', 'sam J.']);
  });

  it('has the whole family name where it begins another', () => {
    expect(shown('Mei Li', 'Mei Lim', 'Mei Linton')).toEqual(['Mei Li', 'Mei Lim', 'Mei Lin.']);
  });

  it('stays short where the family name cannot help', () => {
    expect(shown('Sam Lee', 'Sam Lee')).toEqual(['Sam', 'Sam']);
  });

  it('tells a namesake with a family name from one without', () => {
    expect(shown('Sam Lee', 'Sam')).toEqual(['Sam L.', 'Sam']);
  });
});

describe('a free avatar', () => {
  const everyAvatar = range(0, AVATAR_COUNT - 1).map((avatar) => ({ name: `Child ${avatar}`, avatar }));

  it('is one that nobody has, while there is one', () => {
    expect(
      freeAvatar(
        'Ada',
        everyAvatar.filter(({ avatar }) => avatar !== 9),
      ),
    ).toBe(9);
  });

  it.each(['José', 'josé', 'Jose'])('is never that of a namesake, also one spelt %s', (name) => {
    expect(freeAvatar('José', [{ name, avatar: 0 }, ...everyAvatar.slice(1)])).toBe(1);
  });
});

describe('students with one name and one picture', () => {
  const sam = (id, name = 'Sam', avatar = 3) => ({ id, name, familyName: '', avatar });

  it('are numbered, whatever order they are read in', () => {
    const students = [sam('B'), sam('A', 'Sam', 3 + AVATAR_COUNT), sam('C', 'Sam', 4)];
    for (const order of [students, students.toReversed()])
      expect(Object.fromEntries(displayNames(order))).toEqual({ A: 'Sam 1', B: 'Sam 2', C: 'Sam' });
  });

  it('never take a number that is part of another’s name', () => {
    const names = displayNames([sam('A'), sam('B'), sam('C', 'Sam 2')]);
    expect([...names.values()].sort()).toEqual(['Sam 1', 'Sam 2', 'Sam 3']);
  });
});
