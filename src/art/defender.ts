import { range } from '../core/numbers';
import { flat, line, oval, pair, solid, type Drawing } from './drawing';
import { BLUE, CORAL, CREAM, INK, RED, SKY, WHITE } from './palette';

export type Expression = 'watching' | 'happy' | 'oops';

/** With more sides than this, the shape is a circle. */
const MOST_STRAIGHT_SIDES = 8;
const CORNER_REACH = 48;

export function isCircle(sideCount: number): boolean {
  return sideCount > MOST_STRAIGHT_SIDES;
}

/** From the middle to the middle of a side, as a share of the drawing's size. */
export function sideReach(sideCount: number): number {
  return (CORNER_REACH / 100) * (isCircle(sideCount) ? 1 : Math.cos(Math.PI / sideCount));
}

function corner(sideCount: number, index: number, share = 1): string {
  const angle = (2 * Math.PI * (index - 0.5)) / sideCount;
  const reach = CORNER_REACH * share;
  return `${(50 + reach * Math.sin(angle)).toFixed(2)} ${(50 - reach * Math.cos(angle)).toFixed(2)}`;
}

/** The path along one side, counted clockwise from the top. */
export function sidePath(sideCount: number, index: number): string {
  const to = isCircle(sideCount) ? `A${CORNER_REACH} ${CORNER_REACH} 0 0 1 ` : 'L';
  return `M${corner(sideCount, index)}${to}${corner(sideCount, index + 1)}`;
}

export function shapeDrawing(sideCount: number): Drawing {
  const sides = range(0, sideCount - 1);
  const outline = (share: number): string =>
    isCircle(sideCount)
      ? oval(50, 50, CORNER_REACH * share)
      : `M${sides.map((index) => corner(sideCount, index, share)).join('L')}z`;
  return [
    { ...solid(outline(1), RED), width: 3.5 },
    line(outline(0.985), 1.6, CORAL),
    flat(outline(0.5), INK, 0.16),
    {
      ...line(sides.map((index) => `M50 50L${corner(sideCount, index, 0.96)}`).join(''), 0.8),
      opacity: 0.45,
    },
  ];
}

/** The creature in the middle of the shape. `look` is the angle that it looks toward. */
export function coreDrawing(expression: Expression, look: number): Drawing {
  const [dx, dy] = [4 * Math.sin(look), -4 * Math.cos(look)];
  const openEyes = [34, 66].flatMap((x) => [
    solid(oval(x, 43, 12), WHITE),
    flat(oval(x + dx, 43 + dy, 6), INK),
  ]);
  const faces: Record<Expression, Drawing> = {
    watching: [...openEyes, line('M41 68q9 8 18 0', 4.5)],
    happy: [
      ...pair(line('M25 46q9-13 18 0', 5)),
      solid('M33 60h34q-3 20-17 20T33 60z', INK),
      flat(oval(50, 74, 8, 5), CORAL),
    ],
    oops: [...openEyes, flat(oval(50, 72, 6, 7), INK)],
  };
  return [
    { ...solid(oval(50, 50, 46), CREAM), width: 5 },
    ...pair(flat(oval(20, 63, 7, 5), CORAL, 0.6)),
    ...faces[expression],
  ];
}

/** It points down. */
export function cannonDrawing(isLit: boolean): Drawing {
  return [
    { ...solid('M12 22h76L50 92z', BLUE), width: 5 },
    flat('M50 25h33L50 86z', INK, 0.2),
    line('M21 28h58', 3, SKY),
    solid(oval(50, 47, 10), isLit ? WHITE : SKY),
  ];
}
