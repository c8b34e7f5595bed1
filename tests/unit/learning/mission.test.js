import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { OPERATIONS } from '../../../src/arithmetic/modes';
import { expressionText, isTrivial, resultOf } from '../../../src/arithmetic/problem';
import { unique } from '../../../src/core/lists';
import { range } from '../../../src/core/numbers';
import { seededRandom } from '../../../src/core/random';
import { destinationsOf } from '../../../src/learning/destinations';
import { FACTS, hardnessOf, isFact } from '../../../src/learning/facts';
import { FAMILIES, familiesOf, familyById } from '../../../src/learning/families';
import { missionShare } from '../../../src/learning/mission';
import { DEFAULT_PROFILE } from '../../../src/record/student';
import { createStudent, learningAsItGoes, texts } from './practice';

const always = () => true;
const MULTIPLYING = { operations: ['mul'] };
const TABLES = { families: range(1, 12).map((table) => `mul-${table}`) };
const questionsOf = (steps) => steps.filter(({ how }) => how !== 'shown');
const knowsEasyTables = (fact) =>
  fact.operation !== 'div' && (fact.operation !== 'mul' || hardnessOf(fact) < 2);

function expert() {
  const student = createStudent();
  FACTS.mul.forEach((fact) => student.type(fact).type(fact));
  return student.wait(1);
}

/** Checks four days' missions of students with any settings, who are right as often as `skill` says. */
function forAnyMissions(check, skill = fc.constantFrom(0, 0.3, 0.7, 0.9, 1)) {
  const settings = fc.record({
    seed: fc.nat(),
    operations: fc.subarray([...OPERATIONS], { minLength: 1 }),
    schoolYear: fc.constantFrom(null, 0, 1, 2, 4, 7),
    support: fc.constantFrom(false, false, true),
    destination: fc.option(fc.constantFrom('mul-4', 'mul-6', 'mul-9', 'add-makeTen')),
    tableOrder: fc.shuffledSubarray(range(1, 12), { maxLength: 3 }),
  });
  fc.assert(
    fc.property(settings, skill, (profile, share) => {
      const student = createStudent();
      const random = seededRandom(profile.seed);
      const reply = () => ({ correct: random() < share, thinkMs: random() < 0.1 ? 9000 : 1500 });
      let yesterday = [];
      for (const gap of [0, 1, 3, 40]) {
        const steps = student.wait(gap).fly(reply, profile);
        check(steps, profile, yesterday);
        yesterday = steps;
      }
    }),
    { numRuns: 15 },
  );
}

describe('any mission', () => {
  it('has 25 to 60 steps on allowed facts, in long parts, with each shown fact asked at once', () => {
    forAnyMissions((steps, { operations }) => {
      expect(steps.length).toBeGreaterThanOrEqual(25);
      expect(steps.length).toBeLessThanOrEqual(60);
      expect(
        steps.filter((step) => familiesOf(step).length === 0 || !operations.includes(step.operation)),
      ).toEqual([]);
      const questions = questionsOf(steps);
      const ways = unique(questions.map(({ stage, how }) => `${stage} ${how}`));
      expect([
        'approach chosen,assault chosen,guardian chosen',
        'approach chosen,assault typed,guardian typed',
        'approach chosen,assault caught,guardian typed',
      ]).toContain(String(ways));
      const isAskedNext = (step, next) =>
        next &&
        next.how !== 'shown' &&
        expressionText(next) === expressionText(step) &&
        next.part === step.part;
      expect(
        steps.filter((step, index) => step.how === 'shown' && !isAskedNext(step, steps[index + 1])),
      ).toEqual([]);
      expect(texts(questions).filter((text, index, all) => text === all[index - 1])).toEqual([]);
    });
  });

  it('fires only numbers that one of four fixed sides makes, and that some side does not catch', () => {
    forAnyMissions((steps) => {
      const caught = steps.filter(({ how }) => how === 'caught');
      const isFair = (step, index) =>
        step.operation === 'mul' &&
        String(step.sides) === String(caught[0].sides) &&
        new Set(step.sides).size === 4 &&
        step.sides.includes(step.left) &&
        step.sides.some((side) => resultOf(step) % side !== 0) &&
        (index === 0 || resultOf(caught[index - 1]) !== resultOf(step));
      expect(caught.filter((step, index) => !isFair(step, index))).toEqual([]);
    });
  });

  it('plays Defender for five catches or not at all, and never for × 1', () => {
    forAnyMissions((steps) => {
      const caught = steps.filter(({ how }) => how === 'caught');
      expect([1, 2, 3, 4]).not.toContain(caught.length);
      expect(caught.filter(isTrivial)).toEqual([]);
    });
  });

  it('never lets one side catch four numbers running', () => {
    forAnyMissions((steps) => {
      const caught = steps.filter(({ how }) => how === 'caught');
      const runs = caught.slice(3).map((_, index) => caught.slice(index, index + 4));
      expect(runs.filter((run) => run.every(({ left }) => left === run[0].left))).toEqual([]);
    }, fc.constant(1));
  });

  it.each(FAMILIES.map(({ id }) => id))('keeps to %s when a teacher says so, however it goes', (id) => {
    const student = createStudent();
    const random = seededRandom(1);
    const steps = [0.5, 1].flatMap((share) =>
      student.wait(1).fly(() => random() < share, { families: [id] }),
    );
    expect(steps.filter((step) => familiesOf(step).every((family) => family.id !== id))).toEqual([]);
    expect(steps.length).toBeGreaterThan(40);
  });

  it('asks again all that the last one missed, unless there is more than it can hold', () => {
    forAnyMissions(
      (steps, _, yesterday) => {
        const missed = unique(texts(yesterday.filter((step) => !step.correct && isFact(step))));
        if (steps.length < 54) expect(texts(steps)).toEqual(expect.arrayContaining(missed));
      },
      fc.constantFrom(0.8, 0.9),
    );
  });

  it('is at most a quarter trivial', () => {
    forAnyMissions(
      (steps) => {
        const questions = questionsOf(steps);
        expect(4 * questions.filter(isTrivial).length).toBeLessThanOrEqual(questions.length);
      },
      fc.constantFrom(0.9, 1),
    );
  });

  it('goes the same way when it is stored and read back after every step, and its share only rises', () => {
    const shares = [];
    const store = (state) => {
      shares.push(missionShare(state.mission));
      return JSON.parse(JSON.stringify(state));
    };
    const fly = (options) =>
      createStudent().fly(learningAsItGoes(knowsEasyTables), { schoolYear: 4, ...options });
    expect(fly({ store })).toEqual(fly({}));
    expect(shares).toEqual([...shares].sort((a, b) => a - b));
    expect(shares.indexOf(1)).toBe(shares.length - 1);
  });
});

describe('a destination', () => {
  const isIn = (id) => (step) => familiesOf(step).some((family) => family.id === id);
  const offeredTo = ({ summary, at, today }, schoolYear) =>
    destinationsOf(summary, { ...DEFAULT_PROFILE, schoolYear }, { at: at(), today }).map(({ id }) => id);
  const knowsAllBut = (id) => (fact) => !isIn(id)(fact) || hardnessOf(fact) < 2;

  it.each([
    ['mul-7', 4],
    ['mul-6', 4],
    ['sub-bridgingTen', 3],
    ['add-bridgingTen', 1],
  ])('%s gets most of each mission while it is being learnt, in year %i', (destination, schoolYear) => {
    const student = createStudent();
    const reply = learningAsItGoes(knowsAllBut(destination));
    const shares = range(1, 3).map((seed) => {
      const steps = student.wait(1).fly(reply, { schoolYear, destination, seed });
      return steps.filter(isIn(destination)).length / steps.length;
    });
    expect(Math.min(...shares)).toBeGreaterThanOrEqual(0.5);
  });

  it('that is small is asked again and again, but no fact that goes well more than four times', () => {
    const steps = createStudent().fly(learningAsItGoes(knowsAllBut('div-8')), {
      schoolYear: 5,
      destination: 'div-8',
    });
    const own = texts(steps.filter((step) => isIn('div-8')(step) && step.recalled));
    expect(steps.filter(isIn('div-8')).length).toBeGreaterThan(1.5 * 12);
    expect(own.filter((text) => own.filter((other) => other === text).length > 4)).toEqual([]);
  });

  it('has its new facts taught, however many reviews are due elsewhere', () => {
    const student = createStudent();
    FACTS.add.forEach((fact) => student.see(fact).type(fact));
    const steps = student.wait(9).fly(always, { destination: 'div-8', schoolYear: 3 });
    const met = steps.filter((step) => step.isNew && step.stage !== 'guardian' && isIn('div-8')(step));
    expect(met.length).toBeGreaterThanOrEqual(5);
  });

  it.each(['mul-7', 'sub-bridgingTen', 'div-scaled'])(
    '%s is offered again while its gate stands',
    (destination) => {
      const student = createStudent();
      student.fly(learningAsItGoes(knowsAllBut(destination)), { schoolYear: 4, destination });
      expect(offeredTo(student.wait(1), 4)).toContain(destination);
    },
  );

  it('brings the one sum not yet seen of a sampled family that is not secure, and brings it back if missed', () => {
    const [last, ...seen] = familyById('div-scaled').members.toReversed();
    for (const seed of range(1, 6)) {
      const student = createStudent();
      seen.forEach((fact, index) => student.type(fact, { correct: index % 8 > 0, thinkMs: 30_000 }));
      const isLast = (step) => expressionText(step) === expressionText(last);
      const reply = learningAsItGoes((step) => !isLast(step));
      const steps = student.wait(1).fly(reply, { families: ['div-scaled'], seed });
      expect(texts(steps.filter(({ isNew }) => isNew))).toEqual(texts([last]));
      expect(steps.filter((step) => isLast(step) && step.how !== 'shown').length).toBeGreaterThan(1);
    }
  });

  it('is mostly of their own age for a nine-year-old who slips on one answer in seven', () => {
    const student = createStudent();
    const random = seededRandom(7);
    const ages = range(1, 16).map((seed) => {
      const [destination] = offeredTo(student.wait(1), 4);
      student.fly(() => random() > 1 / 7, { schoolYear: 4, seed, destination });
      return familyById(destination).fromAge;
    });
    expect(ages.filter((age) => age >= 7).length).toBeGreaterThan(ages.length / 2);
  });

  it("opens a nine-year-old's first mission", () => {
    for (const destination of ['mul-2', 'mul-10', 'mul-5']) {
      const [first] = createStudent().fly(always, { schoolYear: 4, destination });
      expect([isIn(destination)(first), isTrivial(first), first.how]).toEqual([true, false, 'chosen']);
    }
  });
});

describe('a missed fact', () => {
  it('returns after two to four others wherever it was missed, and again later where there is time', () => {
    for (const missAt of range(0, 15)) {
      const asked = texts(expert().fly((_, index) => index !== missAt, TABLES));
      const others = asked.indexOf(asked[missAt], missAt + 1) - missAt - 1;
      expect([2, 3, 4]).toContain(others);
      if (missAt < 8) expect(asked.filter((text) => text === asked[missAt])).toHaveLength(3);
    }
  });

  it.each([true, false])(
    'in Defender is in the next mission, though put right since (turned: %s)',
    (turned) => {
      const student = createStudent();
      const shot = { how: 'caught', number: 56, sides: [3, 4, 5, 7], turned };
      student.answer('7 × 8', { ...shot, given: 5, correct: false });
      range(1, 4).forEach(() => student.answer('7 × 8', { ...shot, given: 7, turned: true }));
      expect(texts(student.wait(1).fly(always))).toContain('7 × 8');
    },
  );

  it('is shown after a second miss, and left for tomorrow after a third', () => {
    const student = expert().miss('7 × 8').wait(1);
    const steps = student.fly((step) => expressionText(step) !== '7 × 8', MULTIPLYING);
    const turns = steps.filter((step) => expressionText(step) === '7 × 8');
    expect(turns.map(({ how }) => how === 'shown')).toEqual([false, false, true, false]);
  });
});

describe('missions', () => {
  it('show a beginner most new facts before asking them, and keep them at 85% right', () => {
    const student = createStudent();
    const reply = learningAsItGoes(isTrivial);
    const steps = range(1, 8).flatMap((seed) => student.wait(1).fly(reply, { ...MULTIPLYING, seed }));
    const pairOf = ({ left, right }) => String([left, right].sort());
    const firsts = steps.filter(
      (step, index) => steps.findIndex((other) => pairOf(other) === pairOf(step)) === index,
    );
    const unknown = firsts.filter((step) => !isTrivial(step));
    expect(unknown.filter(({ how }) => how === 'shown').length / unknown.length).toBeGreaterThan(0.5);
    expect(student.summary.totals.right / student.summary.totals.answers).toBeGreaterThan(0.85);
  });

  it('go back to a fact that was worked out, that day and the next, though it was never missed', () => {
    const student = expert().type('7 × 8', { thinkMs: 9000 });
    const reply = (step) => ({ thinkMs: expressionText(step) === '7 × 8' ? 9000 : 2000 });
    const turns = () =>
      texts(questionsOf(student.wait(1).fly(reply, MULTIPLYING))).filter((text) => text === '7 × 8');
    expect(Math.min(turns().length, turns().length)).toBeGreaterThanOrEqual(3);
  });

  it('let a child who knows everything see most of their answers become known facts', () => {
    const student = createStudent();
    const steps = range(1, 10).flatMap((seed) => student.wait(1).fly(always, { seed }));
    expect(steps.filter(({ how }) => how === 'shown')).toEqual([]);
    expect(student.summary.totals.known / steps.filter(isFact).length).toBeGreaterThan(0.6);
  });
});

describe('where to start', () => {
  it.each([null, 4])('is found in the first mission for a nine-year-old whose year is %s', (schoolYear) => {
    const steps = createStudent().fly(learningAsItGoes(knowsEasyTables), { schoolYear });
    const isPlusOne = (step) =>
      step.stage !== 'guardian' && step.operation === 'add' && hardnessOf(step) === 0;
    expect(steps.filter(isPlusOne).length).toBeLessThan(3);
    expect(steps.some(({ operation }) => operation === 'mul')).toBe(true);
  });

  it('is the first sums for a nine-year-old who turns out not to have them', () => {
    const student = createStudent();
    const knowsFewSums = (fact) => fact.operation === 'add' && hardnessOf(fact) === 0;
    const reply = learningAsItGoes(knowsFewSums);
    student.fly(reply, { schoolYear: 4 });
    const taught = student
      .wait(1)
      .fly(reply, { schoolYear: 4 })
      .filter(({ isNew }) => isNew);
    expect(unique(taught.map((step) => familiesOf(step)[0].fromAge))).toEqual([5]);
  });

  it('is sums within 5 for a six-year-old, shown first, then doubles and bonds to 10', () => {
    const student = createStudent();
    const reply = learningAsItGoes(() => false);
    const steps = range(1, 12).flatMap((seed) => student.wait(1).fly(reply, { schoolYear: 1, seed }));
    expect(steps[0].how).toBe('shown');
    expect(steps.slice(0, 15).filter((step) => resultOf(step) > 5 && step.left * step.right > 0)).toEqual([]);
    expect(texts(steps)).toEqual(expect.arrayContaining(['3 − 1', '3 + 3', '4 + 4', '1 + 9']));
    expect(unique(questionsOf(steps).map(({ how, among }) => `${how} ${among}`))).toEqual(['chosen 3']);
  });

  it("follows a teacher's order of tables", () => {
    const student = createStudent();
    const reply = learningAsItGoes(isTrivial);
    const steps = range(1, 3).flatMap((seed) =>
      student.wait(1).fly(reply, { ...MULTIPLYING, tableOrder: [7, 4], seed }),
    );
    const taught = steps.filter(({ how }) => how === 'shown').slice(0, 10);
    expect(taught.slice(0, 5).filter(({ left, right }) => left !== 7 && right !== 7)).toEqual([]);
    expect(
      taught.filter(({ left, right }) => ![7, 4].some((table) => table === left || table === right)),
    ).toEqual([]);
  });

  it('is found afresh when a teacher asks, and not when their clock is ahead', () => {
    const shownAfter = (placeAgainIn) => {
      const student = createStudent();
      const reply = learningAsItGoes(() => false);
      range(1, 3).forEach((seed) => student.wait(1).fly(reply, { operations: ['add'], seed }));
      const placeAgainAt = student.wait(1).at() + placeAgainIn;
      return student.fly(always, { operations: ['add'], placeAgainAt }).filter(({ how }) => how === 'shown')
        .length;
    };
    expect(shownAfter(-1000)).toBe(0);
    expect(shownAfter(1e12)).toBeGreaterThan(0);
  });
});
