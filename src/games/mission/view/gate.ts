import { box, flat, line, oval, solid, type Drawing } from '../../../art/drawing';
import { CORAL, CREAM, INK, SKY, STEEL, SUN, VIOLET, WHITE } from '../../../art/palette';
import { cyclic, itemAt, sortedBy } from '../../../core/lists';
import { range } from '../../../core/numbers';
import { drawingSprite, paintDrawing } from '../../../stage/canvas/paint';
import type { Point } from '../../../stage/canvas/surface';
import { breachOf, cannonsOf } from '../rules/readings';
import { floorOf, type Scene } from './scene';

const [COLUMNS, ROWS] = [7, 4];
const BRICKS = COLUMNS * ROWS;
const COLOURS = [SKY, VIOLET, '#7f9cff'];
const SIDES = [-1, 1];

/** In bricks, from the middle of the wall's foot. */
function cellOf(brick: number): Point {
  const row = Math.floor(brick / COLUMNS);
  return { x: (brick % COLUMNS) - (COLUMNS - 1) / 2 + (row % 2 ? 0.25 : -0.25), y: row + 0.5 };
}

/** The breach widens from the top of the middle, so that yesterday's damage is where the student left it. */
const BREAKING_ORDER = sortedBy(range(0, BRICKS - 1), (brick) => {
  const { x, y } = cellOf(brick);
  return Math.hypot(x, 1.1 * (ROWS - y));
});

const brickDrawing = (colour: string, isCracked: boolean): Drawing => [
  solid(box(2, 27, 96, 46, 8), colour),
  flat(box(10, 33, 44, 7, 3), WHITE, 0.55),
  ...(isCracked ? [line('M58 28l-9 15 12 8-10 21M49 43l-20 6-7 12M61 51l20-7', 3.5)] : []),
];
const TOWER: Drawing = [
  solid(box(38, 28, 24, 70, 3), STEEL),
  solid('M33 30L50 2l17 28z', CORAL),
  flat(oval(50, 44, 4, 6), INK),
  line('M39 60h22M39 78h22M50 60v18', 1),
].map((shape) => ({ ...shape, width: 1.3 }));

const CANNON: Drawing = [
  solid(box(37, 44, 26, 46, 6), STEEL),
  solid(box(32, 80, 36, 15, 6), STEEL),
  solid(oval(50, 38, 33, 30), CORAL),
  flat(oval(39, 25, 11, 6), WHITE, 0.55),
  solid(oval(50, 42, 13), SUN),
];

export interface Gate {
  draw(): void;
  /** The cannon that the next shot is for. */
  front(): Point;
  /** A shot has arrived: it smashes a cannon and cracks a brick, and the bricks that the student has earned fall. */
  strike(): void;
}

/** A wall before the guardian. Its breach is the student's way to secure, and its cannons are today's fight. */
export function createGate(scene: Scene): Gate {
  const { surface, run, particles } = scene;
  const armed = run.place?.steps ?? 1;
  // From the outside in, so that the last answer hits the middle.
  const posts = sortedBy(range(0, armed - 1), (post) => Math.abs(post - (armed - 1) / 2));
  const fallenByNow = (): number => Math.floor(BRICKS * breachOf(run));
  let fallen = fallenByNow();
  let cracked = run.hits;
  let cannons = cannonsOf(run);

  const brickWidth = (): number =>
    Math.floor(Math.min(scene.layout.width / (COLUMNS + 1.2), floorOf(scene) * 0.22));
  const foot = (): number => floorOf(scene) * 0.96;

  function placeOf(brick: number): Point {
    const [width, { x, y }] = [brickWidth(), cellOf(brick)];
    return { x: scene.layout.width / 2 + x * width, y: foot() - y * width * 0.48 };
  }

  function cannonAt(post: number): Point {
    const width = brickWidth();
    const apart = ((COLUMNS - 0.6) * width) / armed;
    return { x: scene.layout.width / 2 + (post - (armed - 1) / 2) * apart, y: foot() - width * 0.3 };
  }

  return {
    front: () => cannonAt(itemAt(posts, Math.max(0, cannons - 1))),
    strike() {
      const size = brickWidth() * 0.3;
      for (const post of posts.slice(cannonsOf(run), cannons))
        particles.burst({ ...cannonAt(post), colours: [CORAL, STEEL], count: 6, size, speed: size * 16 });
      for (const brick of BREAKING_ORDER.slice(fallen, fallenByNow()))
        particles.burst({ ...placeOf(brick), colours: [SKY, CREAM], count: 3, size, speed: size * 14 });
      fallen = Math.max(fallen, fallenByNow());
      cracked = run.hits;
      cannons = cannonsOf(run);
    },
    draw() {
      const width = brickWidth();
      BREAKING_ORDER.forEach((brick, order) => {
        if (order < fallen) return;
        const colour = cyclic(COLOURS, brick);
        const isCracked = order < fallen + cracked;
        const sprite = surface.sprite(`brick/${colour}/${isCracked}/${width}`, width, width / 2, (context) =>
          paintDrawing(context, brickDrawing(colour, isCracked), width),
        );
        const { x, y } = placeOf(brick);
        surface.stamp(sprite, x, y);
      });
      const height = width * 3.2;
      const tower = surface.sprite(`tower/${width}`, height * 0.38, height, (context) =>
        paintDrawing(context, TOWER, height),
      );
      for (const side of SIDES)
        surface.stamp(tower, scene.layout.width / 2 + (side * width * COLUMNS) / 2, foot() - height * 0.48);
      for (const post of posts.slice(0, cannons)) {
        const { x, y } = cannonAt(post);
        surface.stamp(
          drawingSprite(surface, `gate-cannon/${width}`, width * 1.15, () => CANNON),
          x,
          y,
        );
      }
    },
  };
}
