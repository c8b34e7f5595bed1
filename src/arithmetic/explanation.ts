import { digitAt } from './mistakes';
import { directSum, resultOf, type Sum } from './problem';

export type Strategy =
  | 'countOn'
  | 'countBack'
  | 'countUp'
  | 'makeTen'
  | 'backToTen'
  | 'columnAdd'
  | 'columnSub'
  | 'timesOne'
  | 'double'
  | 'skipCount'
  | 'oneGroupLess'
  | 'splitFactor'
  | 'thinkTimes'
  | 'chunk';

export interface Column {
  readonly top: number;
  readonly bottom: number;
  /** Adding: the 1 that is carried into this column. Subtracting: the top digit after borrowing. */
  readonly note: number | null;
}

export type Picture =
  | { readonly kind: 'tenFrame'; readonly first: number; readonly second: number; readonly takeAway: boolean }
  | { readonly kind: 'numberLine'; readonly stops: readonly number[]; readonly unknown: 'end' | 'jumps' }
  | { readonly kind: 'array'; readonly rows: number; readonly columns: number; readonly splitAfter: number }
  | { readonly kind: 'columns'; readonly columns: readonly Column[] }
  | {
      readonly kind: 'area';
      readonly side: number;
      readonly parts: readonly number[];
      readonly hideParts: boolean;
    };

export interface Explanation {
  /** The plain sum that is explained. */
  readonly sum: Sum;
  readonly strategy: Strategy;
  readonly picture: Picture;
  /** Easier sums on the way. A hint must hide any result that is the answer. */
  readonly steps: readonly Sum[];
}

type Working = Omit<Explanation, 'sum'>;

const add = (left: number, right: number): Sum => ({ operation: 'add', left, right });
const subtract = (left: number, right: number): Sum => ({ operation: 'sub', left, right });
const multiply = (left: number, right: number): Sum => ({ operation: 'mul', left, right });
const divide = (left: number, right: number): Sum => ({ operation: 'div', left, right });

function columnsOf({ operation, left, right }: Sum): Picture {
  const columns: Column[] = [];
  let moved = 0;
  for (let place = 1; place <= Math.max(left, right); place *= 10) {
    const top = digitAt(left, place);
    const bottom = digitAt(right, place);
    if (operation === 'add') {
      columns.unshift({ top, bottom, note: moved || null });
      moved = top + bottom + moved >= 10 ? 1 : 0;
    } else {
      const borrows = top - moved < bottom ? 1 : 0;
      columns.unshift({ top, bottom, note: moved || borrows ? top - moved + 10 * borrows : null });
      moved = borrows;
    }
  }
  return { kind: 'columns', columns };
}

function explainAddition(sum: Sum): Working {
  const large = Math.max(sum.left, sum.right);
  const small = Math.min(sum.left, sum.right);
  if (small >= 10) return { strategy: 'columnAdd', picture: columnsOf(sum), steps: [] };
  const toTen = 10 - (large % 10);
  const crosses = small > toTen;
  const stops = crosses ? [large, large + toTen, large + small] : [large, large + small];
  return {
    strategy: crosses ? 'makeTen' : 'countOn',
    picture:
      large < 10
        ? { kind: 'tenFrame', first: large, second: small, takeAway: false }
        : { kind: 'numberLine', stops, unknown: 'end' },
    steps: crosses ? [add(large, toTen), add(large + toTen, small - toTen)] : [],
  };
}

function explainSubtraction(sum: Sum): Working {
  const { left, right } = sum;
  if (left <= 10) {
    return {
      strategy: 'countBack',
      picture: { kind: 'tenFrame', first: left, second: right, takeAway: true },
      steps: [],
    };
  }
  if (left - right > 0 && left - right <= 3) {
    return {
      strategy: 'countUp',
      picture: { kind: 'numberLine', stops: [right, left], unknown: 'jumps' },
      steps: [],
    };
  }
  if (right >= 10) return { strategy: 'columnSub', picture: columnsOf(sum), steps: [] };
  const ones = left % 10;
  const crosses = ones > 0 && right > ones;
  const stops = crosses ? [left, left - ones, left - right] : [left, left - right];
  return {
    strategy: crosses ? 'backToTen' : 'countBack',
    picture: { kind: 'numberLine', stops, unknown: 'end' },
    steps: crosses ? [subtract(left, ones), subtract(left - ones, right - ones)] : [],
  };
}

/** The factors that have an easy strategy, the easiest first. */
const EASIEST_FACTORS = [1, 2, 10, 5, 4, 3, 9, 11, 6, 12, 7, 8];

function splitProduct(groups: number, first: number, size: number): Sum[] {
  const second = groups - first;
  return [multiply(first, size), multiply(second, size), add(first * size, second * size)];
}

function explainMultiplication({ left, right }: Sum): Working {
  if (Math.max(left, right) > 12) {
    const [split, size] = left % 10 === 0 || right < 10 ? [left, right] : [right, left];
    const tens = split - (split % 10);
    const parts = [tens, split - tens].filter((part) => part > 0);
    return {
      strategy: 'splitFactor',
      picture: { kind: 'area', side: size, parts, hideParts: false },
      steps:
        parts.length > 1
          ? splitProduct(split, tens, size)
          : [multiply(split / 10, size), multiply((split / 10) * size, 10)],
    };
  }
  const leftIsEasier = EASIEST_FACTORS.indexOf(left) <= EASIEST_FACTORS.indexOf(right);
  const [groups, size] = leftIsEasier ? [left, right] : [right, left];
  const array = (splitAfter: number): Picture => ({ kind: 'array', rows: groups, columns: size, splitAfter });
  switch (groups) {
    case 1:
      return { strategy: 'timesOne', picture: array(1), steps: [] };
    case 2:
      return { strategy: 'double', picture: array(1), steps: [add(size, size)] };
    case 4:
      return { strategy: 'double', picture: array(2), steps: [multiply(2, size), add(2 * size, 2 * size)] };
    case 5:
    case 10:
      return {
        strategy: 'skipCount',
        picture: { kind: 'array', rows: size, columns: groups, splitAfter: size - 1 },
        steps: [multiply(size - 1, groups), add((size - 1) * groups, groups)],
      };
    case 9:
      return {
        strategy: 'oneGroupLess',
        picture: array(9),
        steps: [multiply(10, size), subtract(10 * size, size)],
      };
    default: {
      const first = groups > 10 ? 10 : groups > 5 ? 5 : 2;
      return { strategy: 'splitFactor', picture: array(first), steps: splitProduct(groups, first, size) };
    }
  }
}

function explainDivision(sum: Sum): Working {
  const { left, right } = sum;
  const quotient = resultOf(sum);
  if (quotient <= 12 && right <= 12) {
    return {
      strategy: 'thinkTimes',
      picture: { kind: 'array', rows: quotient, columns: right, splitAfter: quotient },
      steps: [{ ...multiply(right, quotient), missing: true }],
    };
  }
  const ones = quotient % 10;
  const tens = quotient - ones;
  return {
    strategy: 'chunk',
    picture: { kind: 'area', side: right, parts: [tens, ones].filter((part) => part > 0), hideParts: true },
    steps:
      ones > 0 && tens > 0
        ? [multiply(tens, right), subtract(left, tens * right), divide(ones * right, right), add(tens, ones)]
        : [{ ...multiply(right, quotient), missing: true }],
  };
}

const EXPLAINERS = {
  add: explainAddition,
  sub: explainSubtraction,
  mul: explainMultiplication,
  div: explainDivision,
};

export function explain(asked: Sum): Explanation {
  const sum = directSum(asked);
  return { sum, ...EXPLAINERS[sum.operation](sum) };
}
