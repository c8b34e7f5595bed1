// A second working of which families are secure, from one child's raw rounds. It follows docs/learning.md, with the
// constants that the doc rounds or leaves out written here again. Of the app it takes only the list of families.
// It is for rounds of this release, from devices whose clocks are right.
import { FAMILIES } from '../../../src/learning/families.ts';

const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
const mix = (from, to, share) => from + (to - from) * share;
const mixScaled = (from, to, share) => from * (to / from) ** share;
const rounded = (value, parts) => Math.round(value * parts) / parts;
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;
const recallAfter = (days, halfLife) => 1 / Math.sqrt(1 + (3 * days) / halfLife);

// The facts. Each is named by its operation and two sides: 56 ÷ 7 is "div 7 8".

const INVERSE = { add: 'sub', sub: 'add', mul: 'div', div: 'mul' };
const sidesOf = ({ operation, left, right }) =>
  ({ sub: [right, left - right], div: [right, left / right] })[operation] ?? [left, right];
const nameOf = (sum) => [sum.operation, ...sidesOf(sum)].join(' ');

const PATTERNS = new Map([[1, 0], [10, 0.6], [2, 0.8], [11, 1.1], [5, 1.4]]); // prettier-ignore
const FACTORS = { 3: 0.9, 4: 1.2, 6: 1.6, 7: 1.75, 8: 1.8, 9: 1.6, 12: 1.9 };
const MOST_MISSED = { '6 8': 4, '11 12': 3.9, '8 12': 3.9, '4 8': 3.7, '11 11': 3.7 };

function sumHardness(small, large) {
  if (small <= 2) return small - 1;
  return clamp(Math.ceil((small + large - 4) / 3), 2, 4) - Number(small === large || small + large === 10);
}

function productHardness(small, large, pattern) {
  if (pattern === 5 && large > 5) return 2.8;
  if (pattern) return PATTERNS.get(pattern) * (1 + (small * large) / 300);
  return MOST_MISSED[`${small} ${large}`] ?? FACTORS[small] + FACTORS[large] - (small === large ? 0.4 : 0);
}

function describe(sum, home) {
  const { operation } = sum;
  const [a, b] = sidesOf(sum);
  const [small, large] = [Math.min(a, b), Math.max(a, b)];
  const isSum = operation === 'add' || operation === 'sub';
  const isSmall = small >= 1 && large <= (isSum ? 9 : 12);
  const pattern = [...PATTERNS.keys()].find((one) => [a, b].includes(one) && (one !== 11 || small < 10));
  const hardness = isSmall ? (isSum ? sumHardness : productHardness)(small, large, pattern) : home.hardness;
  const level = hardness < 1.8 ? 'easy' : 'hard';
  const tables = pattern ? [pattern] : [...new Set([a, b])];
  const traits = !isSmall
    ? [home.kind, `all ${home.kind}`]
    : isSum
      ? [level, home.kind, small]
      : [level, ...tables];
  const inverses = [...new Set([`${a} ${b}`, `${b} ${a}`])].map((sides) => `${INVERSE[operation]} ${sides}`);
  return {
    ...{ operation, small, large, isSum, isSmall, hardness, home, families: [] },
    key: home.isSampled ? home.id : nameOf(sum),
    reverse: a !== b && !home.isSampled ? `${operation} ${b} ${a}` : undefined,
    inverses: isSmall ? inverses : [],
    isRule: operation === 'sub' ? b === 0 : !isSum && (a === 1 || b === 1),
    traits: ['child', operation, ...traits.map((trait) => `${operation} ${trait}`)],
  };
}

const FACTS = new Map();
/** For each family: the facts whose mean decides it, and the hardest few, which must have been asked. */
const ROLLS = new Map();
for (const family of FAMILIES) {
  const facts = family.members.map((sum) => {
    if (!FACTS.has(nameOf(sum))) FACTS.set(nameOf(sum), describe(sum, family));
    FACTS.get(nameOf(sum)).families.push(family);
    return FACTS.get(nameOf(sum));
  });
  const rank = ({ hardness, small, large }) => hardness + (small + large) / 10_000;
  const hardestFirst = facts.sort((a, b) => rank(a) - rank(b)).toReversed();
  const pairs = [...new Map(hardestFirst.map((one) => [`${one.small} ${one.large}`, one])).values()];
  const hardest = pairs.slice(0, family.isTrivial ? 3 : clamp(Math.ceil(pairs.length / 2), 3, 6));
  ROLLS.set(family, { facts: family.isSampled ? [hardest[0]] : facts, hardest });
}

const FIRST_WEIGHTS = {
  child: [0, 0.8],
  ...Object.fromEntries(Object.keys(INVERSE).map((operation) => [operation, [0, 1.5]])),
  reverseKnown: [0.4, 0.7],
  reverseTaught: [0.4, 1],
  reverseMissed: [-1.3, 0.7],
  inverseKnown: [0.7, 0.5],
};
const KNOWN_BITS = 6.5;

/** What the app should believe of one child, as their answers come in. */
class Child {
  /** By a fact's `key`, once it has been asked or shown. */
  met = {};
  weights = { ...FIRST_WEIGHTS };
  form = 0.7;
  quick = {};
  plusOne = {};
  headStart = { add: 0.5, sub: 0.5, mul: 0.5, div: 0.5 };
  retention = { fresh: 1, lasting: 1 };

  isKnown = (key) => this.met[key]?.bits >= KNOWN_BITS;
  weightOf = (trait) => this.weights[trait] ?? [0, 0.7];
  relearnt = (before) => 0.9 * this.retention.fresh + Math.min(3, 0.3 * (before?.halfLife ?? 0));

  chanceToday({ day, recalls, halfLife }, today) {
    if (day === today) return recalls > 0 ? 1 : 0.6;
    return recallAfter(Math.min(150, today - day), halfLife);
  }

  /** The logistic regression for a fact that was never met. */
  guess(fact) {
    const other = this.met[fact.reverse];
    const turned =
      other && (other.knew >= 0.5 ? 'reverseKnown' : other.recalls ? 'reverseTaught' : 'reverseMissed');
    const isTurnedRound = turned === 'reverseTaught';
    const traits = isTurnedRound
      ? [turned]
      : [...fact.traits, turned, fact.inverses.some(this.isKnown) && 'inverseKnown'].filter(Boolean);
    const base = isTurnedRound ? 0 : 1.8 - fact.hardness + (fact.isRule ? 1.5 : 0);
    const odds = traits.reduce((total, trait) => total + this.weightOf(trait)[0], base);
    const doubt = traits.reduce((total, trait) => total + this.weightOf(trait)[1], 0);
    return { traits, doubt, chance: 1 / (1 + Math.exp(-odds / Math.sqrt(1 + (Math.PI * doubt) / 8))) };
  }

  learn({ traits, doubt, chance }, finding) {
    const spread = chance * (1 - chance);
    for (const trait of traits) {
      const [weight, own] = this.weightOf(trait);
      const step = own / (1 + doubt * spread);
      const moved = [weight + step * (finding - chance), Math.max(0.15, own * (1 - step * spread))];
      this.weights[trait] = moved.map((value) => rounded(value, 1000));
    }
  }

  show(fact, day) {
    const before = this.met[fact.key];
    const isTaught = !before || this.chanceToday(before, day) < 0.8;
    this.met[fact.key] = {
      ...{ asked: 0, right: 0, bits: 0, knew: 0, ...before, wasJustShown: true },
      ...(isTaught && { halfLife: rounded(this.relearnt(before), 100), day, taughtDay: day, recalls: 0 }),
    };
  }

  /** From 0 to 1: whether an answer came too soon to be worked out, and how easily. `plain` ignores counting on. */
  timing(fact, how, ms) {
    const [quick] = this.quick[how] ?? [1800];
    const extra = fact.isSmall ? 0 : fact.home.extraMs;
    const over = ms - quick - extra;
    const plain = {
      prompt: clamp((4200 - over) / 2000, 0, 1),
      ease: clamp((2200 - over) / (2200 - 0.35 * quick), 0, 1),
    };
    if (!fact.isSum) return { ...plain, plain };
    const late = ms - 1.35 * Math.min(2100, this.plusOne[how]?.[0] ?? 1.2 * quick) - extra;
    return {
      prompt: clamp((2200 - late) / 1300, 0, plain.prompt),
      ease: clamp(1 - late / 900, 0, plain.ease),
      plain,
    };
  }

  halfLifeIfRecalled(fact, before, ease, isTyped, day) {
    if (!before) {
      const other = this.met[fact.reverse];
      return Math.min(mixScaled(4, 500, ease), other?.knew < 0.5 ? 2 * (other.halfLife + 1) : Infinity);
    }
    const { lasting } = this.retention;
    const gap = day - before.day > 150 ? 30 : day - before.day;
    if (gap === 0) return before.halfLife + Math.min(0.7, before.halfLife / 2);
    const grown = before.halfLife + mix(4, 11, ease) * (isTyped ? 1 : 0.75) * lasting * gap;
    return Math.min(grown, Math.max(2 * gap, mixScaled(8, 1500, ease ** 2) * Math.min(1, lasting)));
  }

  /** How unlikely by luck the right answers since the last miss are, with this one. */
  bitsAfter(fact, before, { how }, bits, ease) {
    const total = (before?.bits ?? 0) + (this.form >= 0.5 ? bits : how === 'caught' ? 0 : bits / 2);
    if (!fact.isSmall || this.form < 0.8 || ease < 0.5 || bits < 1) return total;
    const run = this.headStart[fact.operation];
    const hasRelative = [fact.reverse, ...fact.inverses].some(this.isKnown);
    return total + 1.3 + (before ? 0 : Math.max(0, Math.log2(run / (1 - run)))) + (hasRelative ? 2.5 : 0);
  }

  noteTime(fact, how, ms, isEcho) {
    const [held, count] = this.quick[how] ?? [1800, 0];
    const stride = Math.max(0.03, 0.5 / Math.sqrt(count + 1));
    const quick = Math.round(clamp(held * (1 + stride * (0.2 - Number(ms < held))), 700, 3500));
    this.quick[how] = [quick, count + 1];
    if (!fact.isSum || fact.small !== 1 || isEcho) return;
    const [usual, times] = this.plusOne[how] ?? [1.2 * quick, 0];
    const moved = mix(usual, clamp(ms, 700, Math.min(3500, 2 * quick)), Math.max(0.1, 1 / (times + 2)));
    this.plusOne[how] = [Math.round(moved), times + 1];
  }

  answer(fact, answer, day) {
    const { how, correct } = answer;
    const before = this.met[fact.key];
    const { asked = 0, right = 0 } = before ?? {};
    const guess = this.guess(fact);
    const ms = answer.thinkMs - (how === 'typed' ? answer.typingMs : 0);
    const { prompt, ease, plain } = this.timing(fact, how, ms);
    const bits = bitsOf(answer);
    const expected = before ? Math.min(before.level ?? 1, this.chanceToday(before, day)) : guess.chance;
    const hope = clamp(expected, 0.3, 0.95);
    const recalled = correct ? prompt * (hope / (hope + (1 - hope) * 0.4 * 2 ** -bits)) : 0;
    const isEcho = before?.wasJustShown && before.day === day;
    const ifRecalled = this.halfLifeIfRecalled(fact, before, ease, how === 'typed', day);
    const after = {
      ...{ day, asked: asked + 1, right: right + Number(correct) },
      halfLife: rounded(mixScaled(this.relearnt(before), ifRecalled, recalled), 100),
      ...(recalled >= 0.5
        ? { taughtDay: before?.taughtDay, recalls: (before?.recalls ?? 0) + 1 }
        : { taughtDay: day, recalls: 0 }),
      knew: before?.knew ?? rounded(recalled, 100),
      bits: !correct ? 0 : isEcho ? before.bits : this.bitsAfter(fact, before, answer, bits, plain.ease),
    };
    if (fact.home.isSampled) {
      const level = before?.level ?? clamp(guess.chance, 0.3, 0.85);
      const weight = isEcho ? 0 : Math.max(0.1, 1 / (asked + 2));
      after.level = rounded(mix(level, recalled * Math.min(1, 0.7 + ease / 2), weight), 1000);
    }
    this.met[fact.key] = after;

    if (!(isEcho && correct)) this.form = mix(this.form, Number(correct), 0.1);
    if (!before) this.learn(guess, after.knew);
    if (!fact.isSmall) return;
    if (correct) this.noteTime(fact, how, ms, isEcho);
    const { headStart, retention } = this;
    if (!before) headStart[fact.operation] = mix(headStart[fact.operation], correct ? plain.prompt : 0, 0.12);
    else if (day > before.day) {
      const stage = before.day === before.taughtDay ? 'fresh' : 'lasting';
      retention[stage] = clamp(retention[stage] * (1 + 0.08 * ((correct ? prompt : 0) - expected)), 0.25, 3);
    }
  }

  /** The chance that a fact would come from memory a week after it was last practised. */
  nextWeek(fact) {
    const [own, other] = [this.met[fact.key], this.met[fact.reverse]];
    if (!own) return Math.min(this.guess(fact).chance, other ? recallAfter(7, other.halfLife) : 1);
    const recall = recallAfter(7, own.halfLife);
    return own.level === undefined ? recall : Math.min(own.level, 0.6 + recall);
  }

  /** The rule itself: the hardest facts have been asked, and the mean reaches 92%. It slips back under 85%. */
  isSecure(family, wasSecure) {
    const { facts, hardest } = ROLLS.get(family);
    const held = mean(facts.map((fact) => this.nextWeek(fact)));
    if (wasSecure) return held >= 0.85;
    const isAsked = ({ key, reverse }) =>
      this.met[key]?.asked || (this.met[reverse]?.asked && facts.some((fact) => fact.key === reverse));
    const isSeen = family.isSampled ? this.met[family.id].asked >= hardest.length : hardest.every(isAsked);
    return isSeen && held >= 0.92 && this.form >= 0.65;
  }

  /** The share of a family that the child had before any of it was taught. */
  broughtAlong(family) {
    return mean(
      ROLLS.get(family).facts.map((fact) => {
        const own = this.met[fact.key];
        if (!own) return this.guess(fact).chance;
        return family.isSampled ? (own.right / (own.asked || 1)) * own.knew : own.knew;
      }),
    );
  }
}

/** How unlikely a right answer is by luck. */
function bitsOf({ how, among, sides, number, given }) {
  if (how !== 'caught') return how === 'chosen' ? Math.log2(among) : 4;
  const working = sides.filter((side) => number % side === 0).length;
  return Math.max(0, Math.log2((sides.length - 1) / Math.max(1, working))) / (given === 2 ? 4 : 1);
}

/** The sum that an answer speaks of. A catch speaks of its side times the quotient, if the child turned to make it. */
function sumBehind(answer) {
  const { retry, how, turned, correct, number, given } = answer;
  if (retry || (how === 'caught' && !turned)) return undefined;
  if (how !== 'caught' || !correct) return answer;
  return number / given <= 12 ? { operation: 'mul', left: given, right: number / given } : undefined;
}

/**
 * Gives the ids of families: `secureOn(day)` those that were secure at the end of that day, and of those that had ever
 * been by then, `knownBy(day)` the child's starting point and `learntBy(day)` the rest.
 */
export function secureFamilies(rounds, dayOf) {
  const steps = rounds
    .flatMap((round) =>
      [...(round.shown ?? []), ...round.answers].map((step) => [step, dayOf(step.at, round)]),
    )
    .sort(([a], [b]) => a.order - b.order);
  const child = new Child();
  const [secure, earned, known, days] = [new Set(), new Map(), new Set(), new Map()];
  let lookedKnown;
  for (const [step, day] of steps) {
    const sum = step.how && sumBehind(step);
    const fact = FACTS.get(nameOf(sum || step));
    if (step.how && !days.has(day) && days.size === 5)
      lookedKnown = FAMILIES.filter((family) => child.broughtAlong(family) >= 0.6);
    if (!sum) {
      // A number that was left to land has its fact shown.
      if (fact && !step.correct && !step.retry) child.show(fact, day);
    } else if (!fact) child.form = mix(child.form, Number(step.correct), 0.1);
    else {
      child.answer(fact, step, day);
      for (const family of fact.families) {
        if (child.isSecure(family, secure.has(family))) secure.add(family);
        else secure.delete(family);
        if (!secure.has(family) || earned.has(family)) continue;
        earned.set(family, day);
        if ((lookedKnown ?? FAMILIES).includes(family) && child.broughtAlong(family) >= 0.75)
          known.add(family);
      }
    }
    if (step.how) days.set(day, new Set(secure));
  }
  const idsOf = (holds) => FAMILIES.filter(holds).map(({ id }) => id);
  return {
    secureOn: (day) => idsOf((family) => [...days].findLast(([one]) => one <= day)?.[1].has(family)),
    knownBy: (day) => idsOf((family) => earned.get(family) <= day && known.has(family)),
    learntBy: (day) => idsOf((family) => earned.get(family) <= day && !known.has(family)),
  };
}
