import { describe, expect, it, vi } from 'vitest';
import { OPERATIONS } from '../../../src/arithmetic/modes';
import { isTrivial, resultOf } from '../../../src/arithmetic/problem';
import { snapshotOf } from '../../../src/classroom/figures/snapshot';
import { tonightFor } from '../../../src/classroom/figures/tonight';
import { range } from '../../../src/core/numbers';
import { factsIn, isFact } from '../../../src/learning/facts';
import { FAMILIES, familiesOf } from '../../../src/learning/families';
import { tonightText } from '../../../src/text/messages';
import { instructionsFor } from '../../../src/text/tonight';
import { familyMark } from './family-mark';
import { digestFrom, studentOf, TODAY, typedRound } from './school';

vi.stubGlobal('navigator', { languages: ['en'] });

const after = (...days) => snapshotOf([digestFrom(days.map((day) => typedRound(studentOf(1), day)))], TODAY);
const aged = (age, more) => studentOf(1, { schoolYear: age - 5, ...more });
const evenings = (snapshot, child) => range(0, 11).map((day) => tonightFor(snapshot, child, TODAY + day));
const picks = (...given) => [
  ...new Set(evenings(...given).map(({ standing, family }) => `${standing} ${family.id}`)),
];
const standing = (name, fields) => familyMark({ [TODAY]: name }, fields);
const allSecure = Object.fromEntries(FAMILIES.map(({ id }) => [id, standing('secure')]));
const needing = (fact) => ({
  families: { ...allSecure, [familiesOf(fact)[0].id]: standing('working', { needed: [fact] }) },
});

describe('the fact for tonight', () => {
  it('is one that is needed in the family that the child misses most', () => {
    const snapshot = after({ right: ['3 + 4', '6 × 4'], missed: ['7 × 8', '7 × 9'] });
    expect(picks(snapshot, aged(11))).toEqual(['working mul-7']);
    const facts = new Set(evenings(snapshot, aged(11)).map(({ fact }) => fact));
    expect(facts).toEqual(new Set(snapshot.families['mul-7'].needed.slice(0, 3)));
  });

  it('is from the next family to begin where the rest are secure, and at last from a secure one', () => {
    const families = { ...allSecure, 'mul-7': undefined };
    expect(picks({ families }, aged(11))).toEqual(['new mul-7']);
    expect(picks({ families: allSecure }, aged(11))).toEqual([expect.stringMatching(/^secure/)]);
  });

  it('is not a table that a young child strayed into, nor an operation that is switched off', () => {
    const strayed = after({ right: ['3 + 4'], missed: ['7 × 8'] });
    for (const child of [aged(6), studentOf(1), aged(11, { operations: ['add'] })])
      expect(picks(strayed, child)).toEqual([expect.stringMatching(/^working add-/)]);
  });

  it('keeps to a teacher’s families, where a game suits them', () => {
    expect(picks(after(), aged(6, { families: ['div-9'] }))).toEqual(['new div-9']);
    for (const { id } of FAMILIES)
      expect(isFact(tonightFor(after(), aged(8, { families: [id] }), TODAY).fact)).toBe(true);
  });

  it('goes by age for a child who has not played', () => {
    for (const { fact, whole } of evenings(after(), aged(6)))
      expect([fact.operation, whole <= 10]).toEqual(['add', true]);
    for (const { fact, whole } of evenings(after(), aged(11)))
      expect([fact.operation, whole > 20]).toEqual(['mul', true]);
  });
});

describe('the game for tonight', () => {
  const plans = factsIn(OPERATIONS)
    .filter((fact) => !isTrivial(fact))
    .map((fact) => [fact, evenings(needing(fact), studentOf(1))]);

  it('changes every day, even while the fact stays', () => {
    for (const [, days] of plans)
      expect(days.filter(({ pastime }, day) => pastime === days[day - 1]?.pastime)).toEqual([]);
  });

  it('uses each game somewhere, and no counting game for an older child', () => {
    const used = new Set(plans.flatMap(([, days]) => days.map(({ pastime }) => pastime)));
    expect([...used].sort()).toEqual(Object.keys(tonightText().pastimes).sort());
    const older = evenings(needing({ operation: 'add', left: 8, right: 7 }), aged(11)).map(
      ({ pastime }) => pastime,
    );
    expect(older.filter((pastime) => ['knocks', 'leaps'].includes(pastime))).toEqual([]);
  });

  it('gives the fact’s true answer, and counts up to it in equal steps', () => {
    for (const [fact, days] of plans)
      for (const plan of days) {
        const words = instructionsFor(plan, 'Ana').replaceAll('\u00a0', ' ');
        const counted = /throw: ([\d, ]+)/.exec(words)?.[1].split(', ').map(Number);
        const answer = /(?:Answer: |land on |= )(\d+)\./.exec(words)?.[1] ?? counted.at(-1);
        expect(Number(answer), words).toBe(resultOf(fact));
        if (!counted) continue;
        expect(counted).toEqual(counted.map((_, place) => (place + 1) * fact.right));
        expect(counted).toHaveLength(fact.operation === 'mul' ? fact.left : resultOf(fact));
      }
  });
});
