// The three steps of the letter home. Outlined in ink, so that they survive a black and white copier.
import { box, flat, line, oval, solid, type Drawing } from './drawing';
import { CORAL, CREAM, INK, MINT, SKY, STEEL, SUN, VIOLET, WHITE } from './palette';

const phone = (x: number): Drawing => [
  solid(box(x, 5, 50, 90, 8), VIOLET),
  { ...solid(box(x + 5, 14, 40, 70, 3), WHITE), width: 1.5 },
  line(`M${x + 19} 89.5h12`, 2),
];

const finder = (x: number, y: number): Drawing => [
  line(`M${x} ${y}h8v8h-8z`, 1.6),
  flat(`M${x + 2.4} ${y + 2.4}h3.2v3.2h-3.2z`, INK),
];

/** A phone's camera, held over a card. */
export const SCANNING: Drawing = [
  { ...solid(box(3, 27, 94, 46, 4), CREAM), width: 2 },
  { ...solid(oval(14, 42, 6), SUN), width: 1.5 },
  line('M8 56h12M8 63h9M80 42h11M80 50h11M80 58h7', 2),
  ...phone(25),
  ...finder(39, 38),
  ...finder(53, 38),
  ...finder(39, 52),
  flat(
    'M49 39h2v4h-2zM49 45h2v5h-2zM39 48h4v2h-4zM45 48h2v2h-2zM53 48h8v2h-8zM52 52h4v4h-4zM58 53h3v3h-3zM49 57h4v4h-4zM56 58h5v3h-5z',
    INK,
  ),
  line('M34 40v-7h7M66 40v-7h-7M34 58v7h7M66 58v7h-7', 2.5, CORAL),
  { ...solid(box(36, 71, 28, 8, 4), SUN), width: 1.5 },
];

/** The app's icon, flying to its place among the others. */
export const INSTALLING: Drawing = [
  ...phone(8),
  ...[0, 1, 2, 3, 4, 5, 6].map((place) =>
    flat(box(16.5 + 12 * (place % 3), 20 + 13 * Math.floor(place / 3), 9, 9, 2.5), STEEL),
  ),
  { ...solid(box(28.5, 46, 9, 9, 2.5), SUN), width: 1.5 },
  line('M33 48.5v4M31 50.5h4', 1.3),
  line('M78 52Q72 78 36 61M41 69l-5-8 9-1', 3),
  solid(box(62, 12, 35, 35, 9), VIOLET),
  { ...solid('M67 42V32a12.5 14 0 0 1 25 0v10z', MINT), width: 2 },
  { ...solid(oval(79.5, 30, 7), WHITE), width: 1.5 },
  flat(oval(80.5, 31, 3.8), INK),
];

/** A clock with five minutes marked on it. */
export const FEW_MINUTES: Drawing = [
  solid(box(42, 2, 16, 10, 3), CORAL),
  solid(oval(50, 54, 42), SKY),
  solid(oval(50, 54, 33), WHITE),
  solid('M50 54V21a33 33 0 0 1 16.5 4.4z', SUN),
  line('M78 54h-4M50 82v-4M22 54h4'),
  flat(oval(50, 54, 4), INK),
];
