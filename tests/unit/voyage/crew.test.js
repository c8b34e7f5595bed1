import { describe, expect, it } from 'vitest';
import { eggLayers, mateLayers } from '../../../src/art/voyage/forms';
import { shipLayers } from '../../../src/art/voyage/parts';
import { range } from '../../../src/core/numbers';
import { editsOf, mergeEdits } from '../../../src/record/edits';
import { DEFAULT_PROFILE } from '../../../src/record/student';
import { prizeName } from '../../../src/screens/voyage/names';
import { crewOf, grownBy, nextFormOf, wingMateOf } from '../../../src/voyage/crew';
import { eggOfferOf, eggsOf } from '../../../src/voyage/eggs';
import { bestBefore, entryOf, loadoutOf } from '../../../src/voyage/loadout';
import { ENTRIES, logOf } from '../../../src/voyage/log';
import { fittedParts, partOfferOf, partsOf, spareStars } from '../../../src/voyage/parts';
import { CREATURES, PARTS, STARTER } from '../../../src/voyage/prizes';

const after = (missions) => ({ totals: { days: { 1: { missions } } } });
const idsOf = (things) => things.map((thing) => (thing.creature ?? thing).id);

/** One device's copy of a voyage. */
function device(fields = {}) {
  let edits = editsOf(fields, {}, 0);
  const log = () => logOf(edits);
  const keep = (...entries) => (edits = mergeEdits(edits, editsOf(Object.assign({}, ...entries), edits, 0)));
  return {
    log,
    keep,
    edits: () => edits,
    take: (other) => (edits = mergeEdits(edits, other.edits())),
    fly(id, right, { isFight, missions = 0, ...more } = {}) {
      const voyage = { student: DEFAULT_PROFILE, summary: after(missions), log: log() };
      const loadout = loadoutOf(voyage, 'mul-2', isFight);
      const result = {
        id,
        day: 1,
        loadout,
        score: 10 * right,
        right,
        asked: 20,
        waves: [],
        isFinished: true,
        ...more,
      };
      keep(entryOf(result, log()));
      return result;
    },
    chooseEgg(missions, place = 0) {
      const { mission, choices } = eggOfferOf(after(missions), log());
      keep(ENTRIES.egg(choices[place].id, mission));
      return choices[place];
    },
  };
}

describe('a wing mate', () => {
  it('is the starter until another is chosen, and never one that is not in the crew', () => {
    expect(wingMateOf(after(0), device().log())).toMatchObject({ creature: STARTER, level: 1, form: 0 });
    const { log } = device({ 'prize/creature-7': 0, mate: 'creature-7' });
    expect(wingMateOf(after(1), log()).creature.id).toBe('creature-7');
    expect(wingMateOf(after(1), device({ mate: 'creature-8' }).log()).creature).toBe(STARTER);
  });

  it('grows with the right answers of its own runs, unfinished ones too, and counts a run once', () => {
    const { fly, keep, log } = device({ 'prize/creature-7': 0 });
    fly(1, 5, { isFinished: false });
    fly(1, 18);
    fly(2, 7, { isFinished: false });
    keep(ENTRIES.mate('creature-7'));
    fly(3, 8, { isFight: true });
    expect(crewOf(after(1), log())).toMatchObject([
      { right: 25, level: 3 },
      { right: 8, level: 1 },
    ]);
    expect(idsOf(log().missions)).toEqual([1]);
  });

  it('changes shape at 50, 190 and 490 right answers', () => {
    const forms = [49, 50, 189, 190, 489, 490, 9000].map((right) => grownBy(STARTER, right).form);
    expect(forms).toEqual([0, 1, 1, 2, 2, 3, 3]);
    expect([25, 50, 490].map((right) => nextFormOf(grownBy(STARTER, right)))).toEqual([0.5, 0, undefined]);
  });
});

describe('an egg', () => {
  it('hatches after the next mission, and not for a fight', () => {
    const { fly, chooseEgg, log } = device();
    expect(eggOfferOf(after(0), log())).toBeUndefined();
    fly(1, 20);
    const egg = chooseEgg(1);
    fly(2, 8, { isFight: true });
    expect(eggOfferOf(after(1), log())).toBeUndefined();
    expect(eggsOf(after(1), log())).toEqual({ hatched: [], hatching: [], warming: [egg] });
    expect(eggsOf(after(2), log())).toEqual({ hatched: [egg.id], hatching: [egg], warming: [] });
    expect(idsOf(crewOf(after(2), log()))).toEqual([STARTER.id, egg.id]);
  });

  it.each([
    [0, 2],
    [14, 2],
    [15, 3],
    [18, 4],
  ])('with %i of 20 right is chosen among %i, even a mission later', (right, count) => {
    const { fly, log } = device();
    fly(1, right);
    expect(eggOfferOf(after(1), log()).choices).toHaveLength(count);
    fly(2, 20 - right);
    expect(eggOfferOf(after(2), log())).toMatchObject({ mission: 1, waiting: 2, choices: { length: count } });
  });

  it('brings all twelve powers first, and every creature in the end', () => {
    const { chooseEgg, log } = device();
    const eggs = range(1, 239).map((missions) => chooseEgg(missions));
    expect(new Set([STARTER, ...eggs.slice(0, 11)].map(({ species }) => species)).size).toBe(12);
    expect(crewOf(after(240), log())).toHaveLength(240);
    expect(eggOfferOf(after(240), log())).toBeUndefined();
  });
});

describe('parts', () => {
  it('come with every five stars, for two different slots, and fill the empty slots first', () => {
    const { fly, keep, log } = device();
    const days = range(1, 80).filter((day) => {
      fly(day, 20);
      const [part, other] = partOfferOf(log());
      if (part && day < 60) expect(other.slot).not.toBe(part.slot);
      return part && keep(ENTRIES.part(part.id), ENTRIES.fitted(part.slot, part.id));
    });
    expect(days.slice(0, 4)).toEqual([2, 4, 5, 7]);
    expect(partsOf(log())).toHaveLength(48);
    expect(fittedParts(log())).toHaveLength(4);
    expect(spareStars(log())).toBeUndefined();
  });
});

it('compares a mission’s score with the other missions’, and a fight’s with none', () => {
  const { fly, log } = device();
  expect(bestBefore(fly(1, 15), log())).toBeUndefined();
  expect(bestBefore(fly(2, 19, { isFight: true }), log())).toBeUndefined();
  expect(bestBefore(fly(3, 20), log())).toEqual({ score: 150, isForLength: false });
});

it('never asks a short mission to beat a long one', () => {
  const { fly, log } = device();
  const bestFor = (id, right, asked) => bestBefore(fly(id, right, { asked }), log());
  fly(1, 40, { asked: 50 });
  expect(bestFor(2, 14, 16)).toBeUndefined();
  expect(bestFor(3, 16, 16)).toEqual({ score: 140, isForLength: true });
  expect(bestFor(4, 12, 16)).toEqual({ score: 160, isForLength: true });
  expect(bestFor(5, 30, 50)).toEqual({ score: 400, isForLength: false });
  expect(bestFor(6, 45, 45)).toEqual({ score: 400, isForLength: false });
});

it('unites two devices that flew on the same day, and takes back nothing', () => {
  const [home, school] = [device(), device()];
  home.fly(1, 20);
  school.fly(2, 17);
  const eggs = [home.chooseEgg(1, 0), school.chooseEgg(1, 1)];
  home.take(school);
  school.take(home);
  expect(home.log()).toEqual(school.log());
  const crew = crewOf(after(2), home.log());
  expect(crew[0].right).toBe(37);
  expect(idsOf(crew).slice(1).sort()).toEqual(idsOf(eggs).sort());
  expect(eggOfferOf(after(2), home.log())).toMatchObject({ mission: 2, waiting: 1 });
});

it('keeps the creatures and parts that were chosen before there were eggs, and the choices not made', () => {
  const { log } = device({ 'prize/creature-5': 0, 'prize/part-2': 1, 'fitted/pods': 'part-2' });
  expect(idsOf(crewOf(after(5), log()))).toEqual([STARTER.id, 'creature-5']);
  expect(idsOf(fittedParts(log()))).toEqual(['part-2']);
  expect(eggOfferOf(after(5), log())).toMatchObject({ mission: 3, waiting: 3 });
});

it('reads a log past damaged entries and those of a newer version', () => {
  const { log } = device({
    'run/1/0': 'torn',
    'rank/x': true,
    'rank/3': true,
    'pet/1': 3,
    'egg/creature-999': 'x',
  });
  expect(log()).toMatchObject({ runs: [], rank: 3 });
  expect(idsOf(crewOf(after(1), log()))).toEqual([STARTER.id]);
  expect(eggOfferOf(after(1), log()).mission).toBe(1);
});

it('draws every creature, form, egg and part differently', () => {
  const pictures = [
    ...CREATURES.flatMap((creature) => range(0, 3).map((form) => mateLayers({ creature, form }))),
    ...CREATURES.slice(0, 12).map(eggLayers),
    ...PARTS.map((part) => shipLayers(DEFAULT_PROFILE, [part])),
  ];
  expect(new Set(pictures.map((layers) => JSON.stringify(layers))).size).toBe(4 * 240 + 12 + 48);
});

it('gives each creature a name of its own, and none that is an insult or a rude word', () => {
  const names = CREATURES.map(prizeName);
  expect(new Set(names).size).toBe(240);
  expect(names.filter((name) => /imbo|bozo|flabb|spaz|spaff|[pb]onk|zizz?[iy]|wix/i.test(name))).toEqual([]);
});
