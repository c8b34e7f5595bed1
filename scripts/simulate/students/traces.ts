import {
  productTable,
  SIDES,
  type Knowledge,
  type MemoryModel,
  type Practice,
  type Product,
} from './student';

/** A trace fades as a power of its age, and faster if the fact was already active when it was laid. */
const LEAST_DECAY = 0.18;
const MASSED_DECAY = 0.22;
/** The first minutes age a trace in full. The hours and days after them count for far less. */
const SITTING_SECONDS = 600;
const RESTING_SHARE = 0.025;
/** The activation at which a fact is recalled half the time, and how gradually that changes. */
const THRESHOLD = -0.9;
const NOISE = 0.25;
const WEIGHTS: Record<Practice, number> = { produced: 1.3, recognised: 1, studied: 0.8 };
const REVERSE_SHARE = 0.4;
/** The order in which these children met the tables at school. */
const TAUGHT = [1, 10, 2, 5, 11, 3, 4, 9, 6, 8, 7, 12];
const TABLES_MET: Record<Knowledge, number> = { none: 1, some: 6, most: 12 };

interface Trace {
  readonly at: number;
  readonly weight: number;
  readonly decay: number;
}

function ageOf({ at }: Trace, now: number): number {
  const seconds = Math.max(1, (now - at) * 86_400);
  return Math.min(seconds, SITTING_SECONDS) + RESTING_SHARE * Math.max(0, seconds - SITTING_SECONDS);
}

/**
 * Every practice lays a trace, and a fact's activation is the logarithm of their sum, as in ACT-R. Nothing
 * is lost by a miss, no one recall makes a fact safe, and what a child starts with goes by whole tables.
 */
export const traceMemory: MemoryModel = (knowledge, random) => {
  const aptitude = 0.85 + 0.3 * random();
  const met = TAUGHT.slice(
    0,
    TABLES_MET[knowledge] + (knowledge === 'some' ? Math.round(2 * random() - 1) : 0),
  );
  const grasp = new Map(SIDES.map((table) => [table, met.includes(table) ? 0.85 + 0.15 * random() : 0]));
  const luckOf = productTable(random);

  function schooling({ left, right }: Product): number {
    if (left === 1 || right === 1) return 2.5;
    if (knowledge === 'none') return 0;
    const luck = luckOf({ left: Math.min(left, right), right: Math.max(left, right) });
    const isKnown = luck < Math.max(0.15, grasp.get(left) ?? 0, grasp.get(right) ?? 0);
    return isKnown ? 1.2 + 1.3 * random() : 0.4 * random() ** 2;
  }

  const memoryOf = productTable((product) => ({
    lasting: schooling(product),
    // Large products have more neighbours to be confused with.
    ease: aptitude * (1.25 - (product.left + product.right) / 50) * (0.85 + 0.3 * random()),
    traces: [] as Trace[],
  }));

  function strengthOf(product: Product, now: number): number {
    const { lasting, traces } = memoryOf(product);
    return traces.reduce((total, trace) => total + trace.weight * ageOf(trace, now) ** -trace.decay, lasting);
  }

  function lay(product: Product, weight: number, now: number): void {
    const { ease, traces } = memoryOf(product);
    traces.push({
      at: now,
      weight: weight * ease,
      decay: LEAST_DECAY + MASSED_DECAY * strengthOf(product, now),
    });
  }

  return {
    recallChance: (product, now) =>
      1 / (1 + Math.exp((THRESHOLD - Math.log(strengthOf(product, now))) / NOISE)),
    recallMs: (product, now) => 700 + 1100 / Math.max(0.3, strengthOf(product, now)),
    practise(product, practice, now) {
      const { left, right } = product;
      lay(product, WEIGHTS[practice], now);
      if (left !== right) lay({ left: right, right: left }, REVERSE_SHARE * WEIGHTS[practice], now);
    },
  };
};
