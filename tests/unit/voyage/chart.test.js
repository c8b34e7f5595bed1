import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../../src/core/days';
import { FAMILIES, familyById } from '../../../src/learning/families';
import { foldAnswer } from '../../../src/learning/fold';
import { standingsOf } from '../../../src/learning/standing';
import { emptySummary } from '../../../src/learning/summary';
import { editsOf } from '../../../src/record/edits';
import { RELEASE } from '../../../src/record/round';
import { DEFAULT_PROFILE } from '../../../src/record/student';
import { planetName } from '../../../src/screens/voyage/names';
import { arcadeLevelOf } from '../../../src/voyage/arcade-level';
import { chartOf, worldIn } from '../../../src/voyage/chart';
import { logOf } from '../../../src/voyage/log';
import { newsOf } from '../../../src/voyage/news';
import { PLANETS } from '../../../src/voyage/planets';

const idsOf = (things) => things.map((thing) => (thing.planet ?? thing).id);
const tables = (...numbers) => numbers.map((table) => `mul-${table}`);

function chartFor(summary, settings = {}, fields = {}) {
  return chartOf(summary, { ...DEFAULT_PROFILE, ...settings }, logOf(editsOf(fields, {}, 0)));
}

/** The record of a child who typed these families, or the first few of each, quickly and rightly on these days. */
function knowing(ids, days = [1, 3, 8, 15], most = Infinity) {
  const summary = emptySummary();
  let order = 0;
  for (const day of days)
    for (const fact of ids.flatMap((id) => familyById(id).members.slice(0, most))) {
      summary.totals.lastDay = day;
      const stamps = { at: day * DAY_MS + 5000 * ++order, order };
      const answer = { ...fact, ...stamps, how: 'typed', correct: true, thinkMs: 1500, typingMs: 500 };
      foldAnswer(summary, answer, { utcOffset: 0, release: RELEASE });
    }
  return summary;
}

describe('the chart', () => {
  it('has a planet for every family, each with a name of its own', () => {
    expect(idsOf(PLANETS).sort()).toEqual(idsOf(FAMILIES).sort());
    expect(new Set(PLANETS.map(planetName)).size).toBe(FAMILIES.length);
  });

  it('lights nothing for age alone', () => {
    expect(chartFor(emptySummary(), { schoolYear: 7 }).filter(({ stage }) => stage !== 'asleep')).toEqual([]);
  });

  it('says what the standings say, and offers a fight for each family that one could prove', () => {
    const summary = knowing(tables(2, 5, 10));
    const chart = chartFor(summary);
    for (const { family, standing, earnedDay, isProvable } of standingsOf(summary)) {
      const world = worldIn(chart, family.id);
      expect(world).toMatchObject({ standing, canFight: isProvable && !family.isTrivial });
      expect(world.stage === 'won').toBe(earnedDay !== null);
    }
    expect(worldIn(chart, 'mul-5').stage).toBe('won');
  });

  it('keeps a planet and a ring that an earlier version gave, and a won planet outside a teacher’s choice', () => {
    const fields = { 'won/mul-7': true, 'defended/mul-7': true };
    const chart = chartFor(knowing(['add-doubles']), { families: ['div-3'] }, fields);
    expect(worldIn(chart, 'mul-7')).toMatchObject({ stage: 'won', hasRing: true, canFight: false });
    expect(worldIn(chart, 'add-doubles').stage).toBe('won');
    expect(idsOf(chart.filter(({ stage }) => stage !== 'won'))).toEqual(['div-3']);
  });
});

describe('a debrief’s news', () => {
  it('tells the tables that are known, and the planet that was just won', () => {
    const news = newsOf(chartFor(knowing(tables(2, 10))), chartFor(knowing(tables(2, 5, 10))), 'mul-5');
    expect(news.isWon).toBe(true);
    expect(idsOf(news.wonOnTheWay.map(({ planet }) => planet))).not.toContain('mul-5');
    expect(idsOf(news.known)).toEqual(tables(2, 10, 5));
    expect(news.isAllSecure).toBe(false);
  });

  it('gives no victory for a planet that was won on the way to another', () => {
    const news = newsOf(chartFor(emptySummary()), chartFor(knowing(tables(5))), 'mul-7');
    expect(news.isWon).toBe(false);
    expect(idsOf(news.wonOnTheWay.map(({ planet }) => planet))).toContain('mul-5');
  });

  it('tells of a guardian that was out at Launch and has gone', () => {
    const after = chartFor(knowing(['mul-7'], [1], 4));
    const before = after.map((world) => ({ ...world, canFight: true }));
    expect(newsOf(before, after, 'mul-7').hasGuardianHidden).toBe(true);
    expect(newsOf(after, after, 'mul-7').hasGuardianHidden).toBe(false);
  });

  it('tells what grew while nothing is known yet', () => {
    const news = newsOf(chartFor(emptySummary()), chartFor(knowing(['mul-7'], [1], 4)), 'mul-7');
    expect(news).toMatchObject({ isWon: false, wonOnTheWay: [], known: [], shareBefore: 0 });
    expect(news.grown[0].id).toBe('mul-7');
  });

  it('says when everything on the map is secure', () => {
    const chart = chartFor(knowing(tables(2, 5)), { families: tables(2, 5) });
    expect(newsOf(chart, chart, 'mul-2').isAllSecure).toBe(true);
  });
});

it.each([
  [[], {}, 'add', 'easy'],
  [[], { schoolYear: 4 }, 'mul', 'easy'],
  [[], { operations: ['div'] }, 'div', 'easy'],
  [['add-bridgingTen'], { operations: ['add', 'sub'], schoolYear: 5 }, 'add', 'medium'],
  [tables(2, 5, 10), { schoolYear: 2 }, 'mul', 'easy'],
  [tables(2, 3, 4, 5, 10), {}, 'mul', 'medium'],
  [tables(2, 3, 4, 5, 6, 7, 8, 10), {}, 'mul', 'hard'],
])('opens the arcade for a child who knows %j, with %j, at %s %s', (ids, settings, operation, difficulty) => {
  expect(arcadeLevelOf(knowing(ids), { ...DEFAULT_PROFILE, ...settings })).toEqual({ operation, difficulty });
});
