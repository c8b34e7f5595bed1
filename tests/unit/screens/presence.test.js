import { expect, it } from 'vitest';
import { presenceIn } from '../../../src/screens/school/presence.ts';

const shared = { classes: [{ students: [{ id: 'ANA' }] }] };
const ana = { role: 'student', id: 'ANA', hasLeft: false };
const teacher = { role: 'teacher', id: 'HEAD' };
const ANA = { ids: ['OLD', 'ANA'], isListed: false };

it.each([
  ['nobody is signed in', 'local', { accounts: [] }],
  ['her card is', 'home', { accounts: [ana] }],
  ['she has left a device that is shared no more', 'away', { accounts: [{ ...ana, hasLeft: true }] }],
  ['her teacher is signed in', 'managed', { accounts: [teacher] }],
  ['she is on a shared device’s list', 'away', { accounts: [], shared }],
  ['she signed in there in this tab', 'managed', { accounts: [ana], shared }, 'ANA'],
  ['she signed in there in another tab', 'away', { accounts: [ana], shared }],
  ['the next child has signed in there', 'away', { accounts: [ana], shared }, 'BEN'],
  ['her teacher signed in there in another tab', 'away', { accounts: [teacher], shared }],
])('where %s, Ana is %s', (_, presence, link, visitor) => {
  expect(presenceIn(link, visitor)(ANA)).toBe(presence);
});

it('leaves a pilot who was made on a shared device to be played, but not another class’s student', () => {
  const presenceOf = presenceIn({ accounts: [], shared }, undefined);
  expect([false, true].map((isListed) => presenceOf({ ids: ['ZED'], isListed }))).toEqual(['local', 'away']);
});
