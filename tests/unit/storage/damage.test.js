import { expect, it, vi } from 'vitest';
import { onDisk, openTab, shownAnswers, startRound, tabWithStudent } from './tabs';

const JUNK = [null, 7, 'junk', [], {}, { value: {} }, { answers: 3 }];

/** Ada, with two rounds of two answers each. */
async function practised() {
  const { tab, id } = await tabWithStudent();
  for (const answer of [startRound(tab, id), startRound(tab, id)]) await answer().then(answer);
  return { tab, id, summary: await tab.fetchSummary(id) };
}

function damage(store, change, key) {
  return onDisk(async (database) => {
    key ??= (await database.getAllKeys(store))[0];
    await database.put(store, change(await database.get(store, key)), key);
  });
}

const forgetSummaries = () => onDisk((database) => database.clear('summaries'));

it.each(JUNK.map((junk) => [junk]))('a record that has become %j costs only itself', async (junk) => {
  const { id } = await practised();
  for (const store of ['records', 'rounds']) await damage(store, () => junk);
  await damage('summaries', () => junk, [id, 'totals']);
  const tab = await openTab();
  expect(tab.students.value).toMatchObject([{ id, name: '?' }]);
  expect(await shownAnswers(tab, id)).toBe(2);
  await startRound(tab, id, 'add')();
  expect(await shownAnswers(await openTab(), id)).toBe(3);
});

it('a damaged field costs a student only that field', async () => {
  await practised();
  await damage('records', (edits) => ({ ...edits, pace: [1, 12], avatar: 'junk' }));
  expect((await openTab()).students.value).toMatchObject([{ name: 'Ada', pace: 'steady' }]);
});

it('a damaged answer costs a round only that answer', async () => {
  const { id } = await practised();
  await damage('rounds', (round) => ({ ...round, answers: [null, round.answers[1]] }));
  await forgetSummaries();
  expect(await shownAnswers(await openTab(), id)).toBe(3);
});

it.each([
  ['a wrong number', 'totals', (totals) => (totals.answers = 400)],
  ['a broken day', 'totals', (totals) => (totals.days[Object.keys(totals.days)[0]] = null)],
  ['a fact that lacks a field', 'mul', (facts) => delete Object.values(facts)[0].typed],
])('a summary with %s is rebuilt from the record', async (_, part, spoil) => {
  const { tab, id, summary } = await practised();
  function spoilt(record) {
    const value = JSON.parse(record.json);
    spoil(value);
    return { ...record, json: JSON.stringify(value) };
  }
  await damage('summaries', spoilt, [id, part]);
  expect(await tab.fetchSummary(id)).toEqual(summary);
  await startRound(tab, id)();
  expect([tab.saveProblem.value, await shownAnswers(await openTab(), id)]).toEqual([null, 5]);
});

it.each(['{', 'null', '7', '{"muted":"yes","guest":{"pace":1}}'])(
  '%s in localStorage is passed over',
  async (text) => {
    localStorage.setItem('fact-fleet:device:1', text);
    localStorage.setItem('fact-fleet:waiting:1:round/A/B', text);
    localStorage.setItem('fact-fleet:waiting:2:A', text);
    await openTab();
    vi.stubGlobal('addEventListener', () => {});
    vi.resetModules();
    const { device } = await import('../../../src/storage/device');
    const { current } = await import('../../../src/storage/current');
    expect([device.value.muted, current.value.pace]).toEqual([false, 'steady']);
    expect(Object.keys(localStorage)).toEqual(['fact-fleet:device:1']);
  },
);
