// What a child signs in with. Each differs from the rest in outline and colour, and none is a creature, as avatars are.
import { box, flat, line, oval, pair, solid, star, type Drawing } from './drawing';
import {
  BLUE,
  CORAL,
  CREAM,
  INK,
  LIME,
  MINT,
  ORANGE,
  PINK,
  RED,
  SKY,
  STEEL,
  SUN,
  VIOLET,
  WHITE,
} from './palette';

const BROWN = '#c98a56';
const GREEN = '#35b558';

/** The server stores places in this list, and cards are printed from it: it is never reordered. */
export const PICTURES = [
  {
    name: 'apple',
    drawing: [
      line('M50 32q-1-12-7-20', 5),
      solid('M50 30C26 16 8 36 15 62c6 22 22 32 35 25c13 7 29-3 35-25C92 36 74 16 50 30z', RED),
      solid('M52 24Q56 6 76 9Q72 27 52 24z', GREEN),
      line('M26 52q0-10 8-13', 4, WHITE),
    ],
  },
  {
    name: 'star',
    drawing: [solid(star(50, 54, 46), SUN), line('M46 36l4-9', 4, WHITE)],
  },
  {
    name: 'tree',
    drawing: [
      solid(box(42, 58, 16, 35, 3), BROWN),
      solid(
        'M28 66a18 18 0 0 1-5-35a17 17 0 0 1 14-17a18 18 0 0 1 28 1a17 17 0 0 1 13 17a18 18 0 0 1-6 34z',
        GREEN,
      ),
      line('M30 46q4 7 12 5M56 32q7 4 12-1M54 54q7 3 12-3', 3, LIME),
    ],
  },
  {
    name: 'car',
    drawing: [
      solid('M6 70V56q0-7 9-9l8-1 11-20h30l14 20 8 2q8 2 8 9v13z', BLUE),
      solid('M31 47l8-14h9v14zM55 33h6l9 14H55z', WHITE),
      flat(oval(88, 56, 3.5), SUN),
      ...pair(solid(oval(28, 71, 11), INK), flat(oval(28, 71, 5), STEEL)),
    ],
  },
  {
    name: 'house',
    drawing: [
      solid(box(66, 14, 11, 24, 1), BROWN),
      solid(box(19, 44, 62, 46, 2), WHITE),
      solid('M6 48L50 10l44 38z', CORAL),
      solid(box(28, 60, 18, 30, 2), BROWN),
      solid(box(55, 58, 18, 18, 1), SKY),
      line('M64 58v18M55 67h18', 2),
    ],
  },
  {
    name: 'fish',
    drawing: [
      solid('M68 50l26-22q-7 22 0 44z', ORANGE),
      solid('M32 30q12-20 28-10l-4 14z', ORANGE),
      solid('M5 52C20 20 60 20 76 50C60 82 20 82 5 52z', ORANGE),
      line('M42 32q8 19 0 39M56 36q5 14 0 29', 5, WHITE),
      solid(oval(24, 46, 3), INK),
    ],
  },
  {
    name: 'umbrella',
    drawing: [
      line('M50 7v74a9 9 0 0 1-18 0', 6),
      solid('M6 54a44 41 0 0 1 88 0q-14-11-29 0q-15-11-30 0q-15-11-29 0z', VIOLET),
      line('M35 54q-2-28 15-41q17 13 15 41'),
    ],
  },
  {
    name: 'ball',
    drawing: [
      solid(oval(50, 50, 41), WHITE),
      solid('M50 35l15 11-6 17H41l-6-17z', INK),
      line('M50 35V20'),
      flat('M37 11q13-4 26 0L50 22z', INK),
      ...pair(
        line('M35 46l-13-5M41 63l-9 12'),
        flat('M17 26l7 16-15 9q0-14 8-25zM17 74l16-1 5 16q-13-4-21-15z', INK),
      ),
    ],
  },
  {
    name: 'flower',
    drawing: [
      line('M50 58v36', 6, GREEN),
      solid('M52 88q4-19 26-16q-5 19-26 16z', GREEN),
      solid(oval(50, 19, 13), PINK),
      ...pair(solid(oval(31, 33, 13), PINK), solid(oval(38, 55, 13), PINK)),
      solid(oval(50, 39, 11), SUN),
    ],
  },
  {
    name: 'boat',
    drawing: [
      line('M48 8v60', 4),
      solid('M55 12q26 20 29 46H55z', WHITE),
      solid('M41 24v34H16z', SUN),
      solid('M8 66h84L76 86H24z', BROWN),
      line('M6 88q7-7 15 0t15 0t14 0t15 0t15 0t14 0', 6, SKY),
    ],
  },
  {
    name: 'iceCream',
    drawing: [
      solid('M30 50h40L50 95z', BROWN),
      line('M38 60l17 18M50 56l10 11M62 60L45 78M50 56L40 67', 2),
      solid('M28 37a23 24 0 1 1 44 0a9 9 0 0 1-10 15a12 9 0 0 1-24 0a9 9 0 0 1-10-15z', MINT),
      line('M37 26q2-8 9-10', 4, CREAM),
    ],
  },
  {
    name: 'key',
    drawing: [
      solid('M40 42h54v30H83V58h-7v10H66V58H40z', STEEL),
      solid(oval(28, 50, 23), STEEL),
      solid(oval(24, 50, 8), CREAM),
    ],
  },
] as const satisfies readonly { name: string; drawing: Drawing }[];
