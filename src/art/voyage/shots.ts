// How a ship's shot looks. Each table has a row for the bare ship, and one for each design of the part that changes it.
import { cyclic, itemAt } from '../../core/lists';
import { range } from '../../core/numbers';
import type { Shot } from '../../voyage/run';
import { flat, line, oval, solid, star, type Drawing } from '../drawing';
import { CREAM, LIME, MINT, ORANGE, PINK, SKY, STEEL, SUN, WHITE } from '../palette';
import { PAINTS } from '../ships';
import type { Layer } from './layers';

const FINISH_COLOURS = [SUN, PINK, LIME];
const RAINBOW = [SUN, PINK, SKY, MINT, ORANGE];

const SHAPES: readonly ((colour: string) => Drawing)[] = [
  (colour) => [flat(oval(50, 50, 50), colour, 0.35), flat(oval(50, 50, 40), colour)],
  (colour) => [solid(star(50, 53, 50, 5, 0.62), colour)],
  (colour) => [solid(star(50, 50, 50, 4, 0.7), colour)],
  (colour) => [solid(star(50, 50, 49, 10, 0.74), colour)],
  (colour) => [line(oval(50, 50, 45), 6, WHITE), flat(oval(50, 50, 36), colour)],
];
/** How far a shot strays from the straight line, in ships' widths, by the share of its way. */
const PATHS: readonly ((share: number, side: number) => number)[] = [
  () => 0,
  (share, side) => side * 1.3 * Math.sin(Math.PI * share),
  (share, side) => side * 0.6 * Math.sin(2 * Math.PI * share),
  (share, side) => side * 0.35 * Math.asin(Math.sin(4 * Math.PI * share)),
  (share, side) => side * 4 * share * (1 - share) ** 2 * 3,
];
const TRAILS: readonly ((colour: string, place: number) => Drawing)[] = [
  (colour) => [flat(oval(50, 50, 34), colour, 0.6)],
  (_, place) => [flat(oval(50, 50, 48), place % 2 ? ORANGE : CREAM)],
  (_, place) => [flat(star(50, 54, 52), cyclic(RAINBOW, place))],
  (colour) => [line(oval(50, 50, 42), 12, colour)],
  (_, place) => [flat(star(50, 50, 52, 4, 0.3), place % 2 ? WHITE : STEEL)],
];
const BURSTS = [
  { count: 0, stars: false, speed: 0, radius: 0 },
  { count: 8, stars: true, speed: 5, radius: 0 },
  { count: 12, stars: false, speed: 1.5, radius: 0.8 },
  { count: 10, stars: false, speed: 10, radius: 0 },
  { count: 9, stars: true, speed: 2, radius: 0.6 },
];

interface ShotLook {
  readonly shape: (typeof SHAPES)[number];
  readonly path: (typeof PATHS)[number];
  readonly trail: (typeof TRAILS)[number];
  readonly burst: (typeof BURSTS)[number];
}

export function lookOf({ shape, path, trail, burst }: Shot): ShotLook {
  return {
    shape: itemAt(SHAPES, shape),
    path: itemAt(PATHS, path),
    trail: itemAt(TRAILS, trail),
    burst: itemAt(BURSTS, burst),
  };
}

export const shotColour = ({ finish }: Shot, paint: number): string =>
  finish === null ? cyclic(PAINTS, paint) : cyclic(FINISH_COLOURS, finish);

const PUFFS = 9;

/** A shot's whole flight in one picture, along a band across the middle of the box. */
export function shotLayers(shot: Shot, paint: number): Layer[] {
  const colour = shotColour(shot, paint);
  const look = lookOf(shot);
  const { count, stars, speed, radius } = look.burst;
  const trail = range(0, PUFFS - 1).map((place): Layer => {
    const share = place / (PUFFS + 0.5);
    return {
      drawing: look.trail(colour, place),
      at: { x: 5 + 74 * share, y: 52 + 9 * look.path(share, -1), size: 5 + 5 * share },
      part: 'flying',
    };
  });
  const burst = range(1, count).map((place): Layer => {
    const angle = (2 * Math.PI * place) / count;
    const reach = radius > 0 ? 16 : 13 + 0.6 * speed * (place % 2);
    return {
      drawing: [flat(stars ? star(50, 54, 52) : oval(50, 50, 34), place % 2 ? colour : WHITE)],
      at: { x: 79 + reach * Math.cos(angle), y: 50 + reach * Math.sin(angle), size: 6 },
      part: 'bursting',
    };
  });
  const head = [...look.shape(colour), flat(oval(50, 50, 20), WHITE)];
  return [...trail, { drawing: head, at: { x: 79, y: 50, size: 22 } }, ...burst];
}
