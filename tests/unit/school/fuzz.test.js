// Damages each route's good requests, from a caller who may make them.
import fc from 'fast-check';
import * as v from 'valibot';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { REFUSAL, STATUSES } from '../../../src/school/reasons.ts';
import { ROUTES } from '../../../src/school/route-table.ts';
import { contentsOf } from './support/contents.js';
import { RIGHTS } from './support/rights-table.js';
import { startSchool } from './support/school.js';
import { addTwoClasses } from './support/two-classes.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 30);
/** Written as JSON, since some have no JavaScript value that would be written so. */
const AWKWARD = [
  ...['', ' ', '\0', 'a\0b', '\ud800', '__proto__', 'constructor', "' or 1=1 --", '%', '𝟕'.repeat(100), 'x'.repeat(3000)].map((text) => JSON.stringify(text)),
  ...['null', 'true', '-1', '-0', '0.5', '2147483648', '9007199254740993', '1e300', '1e999', '[]', '{}', '[null]'],
  '{"__proto__":{"role":"admin"}}',
  '{"toString":1,"length":1e9}',
  '['.repeat(1500) + ']'.repeat(1500),
];
const HOLE = '<hole>';

const pathsIn = (value) =>
  [[], ...Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, part]) => pathsIn(part).map((path) => [key, ...path]))];

function withPart(value, [key, ...rest], part) {
  if (key === undefined) return part;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: withPart(value[key], rest, part) });
}

function damaged(body) {
  const [text, path] = [JSON.stringify(body), fc.constantFrom(...pathsIn(body))];
  const replaced = (json) => fc.tuple(path, json).map(([at, part]) => JSON.stringify(withPart(body, at, HOLE)).replace(`"${HOLE}"`, () => part));
  return fc.oneof(
    { weight: 6, arbitrary: replaced(fc.constantFrom(...AWKWARD)) },
    { weight: 2, arbitrary: replaced(fc.json({ stringUnit: 'binary' })) },
    path.map((at) => JSON.stringify(withPart(body, at, undefined)) ?? ''),
    fc.tuple(fc.nat(text.length - 1), fc.nat(255)).map(([at, byte]) => Buffer.from(text).fill(byte, at, at + 1)),
  );
}

let school, world;

beforeAll(async () => {
  school = await startSchool();
  world = await addTwoClasses(school);
});
afterAll(() => school.stop());

const rows = RIGHTS.map((row) => ({ ...row, route: ROUTES.find(({ path }) => path === row.path) }));

it.each(rows.filter(({ route }) => route.method === 'POST').map((row) => [row.path, row.what ?? '', row]))(
  'answers a damaged %s %s with its reply or a clear refusal',
  async (path, _, { route, may, body = () => ({}) }) => {
    // The administrator reaches furthest, and can undo no right that a later row needs.
    const who = may.own.includes('admin') && !route.roles.includes('nobody') ? 'admin' : may.own[0];
    const client = (await world.callers())[who];
    const headers = { 'Content-Type': 'application/json', ...(client.token && { Authorization: `Bearer ${client.token}` }) };
    const send = (body) => client.send(`api/${path}`, { method: 'POST', headers, body });
    const refused = [];
    await fc.assert(
      fc.asyncProperty(damaged(await body(world.targets.otherWithNoClass, world)), async (sent) => {
        const response = await send(sent);
        const answer = await response.json();
        expect(response.status).toBeLessThan(500);
        if (response.ok) return void v.parse(route.reply, answer);
        expect(response.status).toBe(STATUSES[v.parse(REFUSAL, answer).reason]);
        if (response.status === 400) refused.push(sent);
      }),
      { numRuns: RUNS, endOnFailure: true },
    );

    expect(refused.length).toBeGreaterThan(0);
    const before = await contentsOf(school.db);
    await Promise.all(refused.map(async (sent) => (await send(sent)).json()));
    expect(await contentsOf(school.db)).toBe(before);
  },
);
