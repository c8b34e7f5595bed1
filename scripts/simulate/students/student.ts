/**
 * Simulated children who learn and forget the 144 products. This folder imports nothing from outside itself:
 * the students share no code or constant with the engine that they test. Times are in days.
 */

export type Random = () => number;

export interface Product {
  readonly left: number;
  readonly right: number;
}

export const SIDES = Array.from({ length: 12 }, (_, index) => index + 1);
const PRODUCTS: readonly Product[] = SIDES.flatMap((left) => SIDES.map((right) => ({ left, right })));

/** One value for each product. */
export function productTable<T>(valueOf: (product: Product) => T): (product: Product) => T {
  const values = PRODUCTS.map(valueOf);
  return ({ left, right }) => {
    const value = values[12 * (left - 1) + right - 1];
    if (value === undefined) throw new RangeError(`${left} × ${right} is not in the tables`);
    return value;
  };
}

export type Knowledge = 'none' | 'some' | 'most';
export type Practice = 'produced' | 'recognised' | 'studied';

/** A theory of how facts are learnt and forgotten. */
export interface Memory {
  recallChance(product: Product, now: number): number;
  /** How long a recall takes, where it succeeds. */
  recallMs(product: Product, now: number): number;
  /** A fact that was shown, corrected or worked out is `studied`: all three teach the same. */
  practise(product: Product, practice: Practice, now: number): void;
}

export type MemoryModel = (knowledge: Knowledge, random: Random) => Memory;

interface Traits {
  readonly knowledge: Knowledge;
  readonly typingMs: number;
  /** Works out what they cannot recall, where the others guess. */
  readonly counts?: boolean;
}

export const KINDS = {
  beginner: { knowledge: 'none', typingMs: 1200 },
  'partial knower': { knowledge: 'some', typingMs: 900 },
  counter: { knowledge: 'some', typingMs: 900, counts: true },
  expert: { knowledge: 'most', typingMs: 700 },
  'slow typist': { knowledge: 'most', typingMs: 3000 },
} satisfies Record<string, Traits>;

export type Kind = keyof typeof KINDS;

const SLIP_CHANCE = 0.02;
const COUNTED_RIGHT = 0.9;
const GIVING_UP_MS = 6000;
const countingMs = ({ left, right }: Product): number => 4500 + 650 * Math.min(left, right);

export interface SimulatedStudent {
  /** Answers by typing (`among` is 0) or among choices, and then sees the right answer. */
  answer(
    product: Product,
    among: number,
    now: number,
  ): { correct: boolean; thinkMs: number; typingMs: number };
  /** Is shown the whole fact. It adds nothing to one that they would have recalled. */
  see(product: Product, now: number): void;
  /** The share of the products that they would recall from memory at that time, with no practice before it. */
  retained(time: number): number;
}

export function createStudent(model: MemoryModel, kind: Kind, random: Random): SimulatedStudent {
  const traits: Traits = KINDS[kind];
  const memory = model(traits.knowledge, random);
  const varied = (ms: number, by: number): number => Math.round(ms * (1 - by + 2 * by * random()));
  const recalls = (product: Product, now: number): boolean => random() < memory.recallChance(product, now);

  function attempt(product: Product, among: number, now: number): [correct: boolean, thinkMs: number] {
    if (recalls(product, now)) {
      const thinkMs = varied(memory.recallMs(product, now), 0.3);
      memory.practise(product, among ? 'recognised' : 'produced', now);
      return [random() >= SLIP_CHANCE, thinkMs];
    }
    memory.practise(product, 'studied', now);
    if (traits.counts) return [random() < COUNTED_RIGHT, varied(countingMs(product), 0.3)];
    return [among > 0 && random() < 1 / among, varied(GIVING_UP_MS, 0.3)];
  }

  return {
    answer(product, among, now) {
      const [correct, thinkMs] = attempt(product, among, now);
      const typingMs = among ? 0 : varied(traits.typingMs, 0.2);
      return { correct, thinkMs: thinkMs + typingMs, typingMs };
    },
    see(product, now) {
      if (!recalls(product, now)) memory.practise(product, 'studied', now);
    },
    retained: (time) =>
      PRODUCTS.reduce((total, product) => total + memory.recallChance(product, time), 0) / PRODUCTS.length,
  };
}
