import { box, flat, line, oval, pair, solid, star, type Drawing, type Shape } from '../drawing';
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
} from '../palette';
import { inked, type Face } from './face';

/** A guardian's parts, between 12 and 86 down their box. */
export interface Figure {
  /** Of its attacks. */
  readonly glow: string;
  readonly body: Drawing;
  /** The left one. It swings about `shoulder`, behind the body. */
  readonly arm: Drawing;
  readonly shoulder: readonly [x: number, y: number];
  /** Knocked off in this order, one piece for each phase. */
  readonly armour: readonly [Drawing, Drawing, Drawing];
  readonly face: Face;
  /** These three fill a box of their own: a piece of a limb, what holds a number, and what it throws. */
  readonly link: Drawing;
  readonly holder: Drawing;
  readonly missile: Drawing;
}

const shine = (d: string): Shape => ({ ...line(d, 2.2, WHITE), opacity: 0.55 });
const shade = (d: string): Shape => flat(d, INK, 0.17);
const limb = (d: string, width: number, colour: string): Shape[] => [
  line(d, width + 2.4),
  line(d, width, colour),
];
const bold = (d: string, fill: string): Shape => ({ ...solid(d, fill), width: 8 });
const dots = (colour: string, ...spots: (readonly [number, number, number])[]): Shape =>
  flat(spots.map(([x, y, radius]) => oval(x, y, radius)).join(''), colour);
const bead = (colour: string, spot: string): Drawing => [
  bold(oval(50, 50, 44), colour),
  flat(oval(50, 54, 17), spot),
];

const SHELL = '#ff6b5e';
const crab: Figure = {
  glow: SKY,
  body: [
    ...pair(...['M30 68l-11 3-3 9', 'M34 72l-8 5v7', 'M41 74l-5 5 1 5'].flatMap((d) => limb(d, 2.6, ORANGE))),
    ...pair(...limb('M41 46l-1-10', 4, SHELL)),
    ...pair(inked('M27 52l-7-5 9-2zM24 60l-7-2 8-5z', ORANGE)),
    inked('M22 62C21 45 35 40 50 40s29 5 28 22C76 81 24 81 22 62z', SHELL),
    flat('M27 68q23-9 46 0c-9 10-37 10-46 0z', CREAM, 0.85),
    line('M38 66v8M50 65v10M62 66v8', 0.7, ORANGE),
    shine('M27 55q1-6 7-9'),
    dots(ORANGE, [66, 47, 1.6], [70, 51, 1.1], [62, 45, 0.9]),
  ],
  arm: [
    ...limb('M27 62Q12 63 13 48', 5, SHELL),
    inked('M14 52C28 50 30 34 24 25c-1 6-4 10-9 12z', ORANGE),
    inked('M15 53C-2 52-3 24 16 15c-2 5 0 6-2 9l3 2-3 3 3 2-2 4c8 4 9 16 0 18z', SHELL),
    shade('M4 44q8 6 17 1c-1 10-14 10-17-1z'),
    shine('M5 36q0-8 4-13'),
  ],
  shoulder: [27, 62],
  armour: [
    pair(
      inked('M21 63c-1-8 2-12 6-14 5 4 7 13 4 21-5 0-9-3-10-7z', STEEL),
      dots(INK, [26, 55, 0.7], [27, 65, 0.7]),
    ),
    [inked('M33 70q17-5 34 0l-3 8q-14 5-28 0z', STEEL), inked(star(50, 74.5, 4.5), SUN)],
    [inked('M41 27l-3-13 7 5 5-7 5 7 7-5-3 13q-9-3-18 0z', SUN), inked(oval(50, 21, 2), MINT)],
  ],
  face: { apart: 10, eyeY: 35, eye: 7.5, mouthY: 53, mouth: 11, lids: SHELL },
  link: bead(SHELL, ORANGE),
  holder: [
    ...pair(solid('M50 12C14 4-4 46 14 88c4-14 10-22 20-26l16-18z', SHELL)),
    solid(oval(50, 24, 19, 16), ORANGE),
  ],
  missile: [
    solid(oval(50, 50, 42), SKY),
    flat(oval(50, 50, 31), WHITE, 0.45),
    line('M28 44q4-14 18-17', 8, WHITE),
  ],
};

const jelly: Figure = {
  glow: SUN,
  body: [
    ...pair(...limb('M35 66q-5 6 0 10t-2 8', 3, VIOLET), ...limb('M45 66q-4 6 0 10t-1 8', 3, SKY)),
    inked('M21 62q-3 10 6 9 4 6 10 1 6 6 13 0 7 6 13 0 6 5 10-1 9 1 6-9z', VIOLET),
    inked('M21 60C19 34 33 23 50 23s31 11 29 37q0 6-7 6H28q-7 0-7-6z', PINK),
    flat('M28 52C28 36 38 29 50 29s22 7 22 23q-22 9-44 0z', WHITE, 0.3),
    shade('M22 60q28 6 56 0 0 6-6 6H28q-6 0-6-6z'),
    shine('M26 44q2-9 9-14'),
    dots(WHITE, [67, 34, 1.5], [71, 40, 1], [63, 30, 0.9]),
  ],
  arm: [
    ...limb('M26 62C14 72 20 78 9 80', 2.4, SKY),
    ...limb('M25 60C12 66 14 54 4 62', 2.4, PINK),
    ...limb('M25 57C8 56 19 44 11 38', 3.2, VIOLET),
    inked('M15 15L3 30h7L7 43l14-18h-7l5-10z', SUN),
    inked(oval(4, 62, 2.6), SUN),
    inked(oval(9, 80, 2.6), SUN),
  ],
  shoulder: [25, 59],
  armour: [
    pair(inked('M22 44l5 8-5 10-5-10z', SKY), flat('M22 45l4 7h-4z', WHITE, 0.7)),
    [
      ...[28, 35, 42, 58, 65, 72].map((x) => inked(oval(x, 70 - Math.abs(x - 50) / 5, 3.2), CREAM)),
      inked(star(50, 71, 6, 4, 0.6), MINT),
    ],
    [inked('M36 28l-2-11 9 5 7-10 7 10 9-5-2 11q-14-5-28 0z', SKY), inked(star(50, 21, 3.6, 4, 0.6), WHITE)],
  ],
  face: { apart: 11, eyeY: 43, eye: 7, mouthY: 55, mouth: 8, lids: PINK },
  link: bead(VIOLET, PINK),
  holder: [
    solid('M8 58C4 0 96 0 92 58q-4 10-14 4-6 10-14 2-14 10-28 0-8 8-14-2-10 6-14-4z', PINK),
    line('M24 32q6-10 16-13', 5, WHITE),
  ],
  missile: [solid('M56 4L16 56h26l-8 40 50-58H56l14-34z', SUN)],
};

const IRON = '#7f8cc9';
const robot: Figure = {
  glow: CORAL,
  body: [
    ...pair(inked('M34 76l4 10 4-10z', ORANGE), flat('M36 77l2 5 2-5z', SUN)),
    inked('M27 62h46l-6 16H33z', IRON),
    ...pair(inked(box(21, 37, 9, 17, 3), ORANGE), line('M24 41v9', 0.8)),
    inked(box(27, 24, 46, 43, 8), STEEL),
    shade('M28 58h44q-1 8-8 8H36q-7 0-8-8z'),
    inked(box(30.5, 33, 39, 17, 8), '#3b3f8f'),
    shine('M31 31q1-3 5-3'),
    dots(IRON, [31, 54, 1], [69, 54, 1], [68, 29, 1]),
    ...[MINT, SUN, CORAL].map((colour, index) => inked(oval(44 + 6 * index, 72.5, 2), colour)),
  ],
  arm: [
    ...limb('M30 68H13V50', 5, IRON),
    line('M18 65.5v5M23 65.5v5M10.5 60h5', 0.8),
    inked(oval(13, 68, 4.5), ORANGE),
    inked(box(5, 46, 16, 9, 2), BLUE),
    inked(box(2, 28, 20, 19, 5), STEEL),
    line('M7 29v8M12 29v8M17 29v8', 1),
    inked(box(12, 37, 12, 6, 3), STEEL),
  ],
  shoulder: [30, 68],
  armour: [
    pair(inked('M24 37V22l-4-7 9 6v16z', SUN), inked(oval(20, 15, 2.4), RED)),
    [inked('M29 63h42l-4 13-17 5-17-5z', BLUE), inked('M52 65l-7 8h4l-1 6 7-9h-4z', SUN)],
    [
      inked('M27 30q0-11 12-11h22q12 0 12 11z', BLUE),
      inked('M45 19c0-9 10-9 10 0z', RED),
      line('M36 22l-3 6M46 22l-3 6M57 22l-3 6M67 23l-3 5', 2, SUN),
    ],
  ],
  face: { apart: 9.5, eyeY: 42, eye: 6, mouthY: 56, mouth: 10, lids: SKY },
  link: [bold(box(10, 10, 80, 80, 20), IRON), flat(oval(50, 50, 14), STEEL)],
  holder: [solid(star(50, 50, 48, 10, 0.8), ORANGE), solid(oval(50, 50, 29), STEEL)],
  missile: [
    solid('M26 6l24 14L74 6v34H26z', ORANGE),
    solid('M34 18h32v46Q62 86 50 96 38 86 34 64z', STEEL),
    solid('M34 64h32Q62 86 50 96 38 86 34 64z', RED),
  ],
};

const SCALES = '#4fd07a';
const dragon: Figure = {
  glow: ORANGE,
  body: [
    inked('M35 58h30q5 16-3 24-12 5-24 0-8-8-3-24z', SCALES),
    inked('M41 66h18q2 10-2 17-7 2-14 0-4-7-2-17z', SUN),
    line('M41 75h18M42 79h16', 0.7),
    ...pair(
      inked('M35 32Q24 26 26 12q5 10 16 13z', CREAM),
      inked('M31 38l-11-3 5 8-6 3 7 3-3 5 10-1z', ORANGE),
    ),
    inked('M44 26l6-11 6 11z', ORANGE),
    inked('M29 44c0-15 9-21 21-21s21 6 21 21q0 8-4 12H33q-4-4-4-12z', SCALES),
    inked('M31 58c0-9 9-11 19-11s19 2 19 11c0 17-38 17-38 0z', LIME),
    ...pair(flat(oval(44.5, 52, 1.7, 1.2), INK)),
    shine('M33 34q2-4 5-6'),
  ],
  arm: [
    inked('M36 62L17 17Q2 32 1 62q6-7 10 5 6-7 11 4 6-6 14 1z', VIOLET),
    shade('M17 19l5 51q6-5 14 1V62z'),
    line('M17 18L11 66M17 18l5 52', 0.9),
    ...limb('M36 62Q24 44 17 18 4 32 1.5 60', 2, SCALES),
    inked('M15 18l3-6 2 7z', CREAM),
  ],
  shoulder: [36, 64],
  armour: [
    pair(inked('M35 68l-8 3 5 3-3 6 9-1 3-7z', STEEL)),
    [inked('M40 72h20v7l-10 7-10-7z', STEEL), inked(star(50, 78, 4.5, 4, 0.6), RED)],
    [inked('M34 30q5-9 16-9t16 9l-11 1-5 8-5-8z', STEEL), inked(oval(50, 28, 2.8), RED)],
  ],
  face: { apart: 10, eyeY: 40, eye: 6.2, mouthY: 58, mouth: 11, lids: SCALES },
  link: [bold('M50 94L10 44Q14 8 50 8t40 36z', SCALES), flat(oval(50, 40, 15), LIME)],
  holder: [
    solid('M50 4C72 4 92 40 92 60 92 100 8 100 8 60 8 40 28 4 50 4z', LIME),
    dots(SCALES, [42, 22, 7], [64, 32, 6], [28, 40, 5]),
  ],
  missile: [
    solid('M50 96C10 96 8 56 24 26l10 16L50 4l14 36 12-16c16 32 14 72-26 72z', ORANGE),
    flat('M50 88C26 86 32 62 50 42c18 20 24 44 0 46z', SUN),
  ],
};

const DEEP = '#9a6bff';
const kraken: Figure = {
  glow: PINK,
  body: [
    ...pair(...limb('M36 66q-2 14-11 14-5-1-3-6', 5, DEEP), ...limb('M45 68q1 14-7 15', 5, DEEP)),
    inked('M30 52C18 30 32 17 50 17s32 13 20 35q5 8 0 15-20 9-40 0-5-7 0-15z', DEEP),
    shade('M29 63q21 8 42 0c0 11-42 11-42 0z'),
    shine('M30 36q0-7 5-11'),
    dots(PINK, [64, 27, 2.4], [69, 34, 1.5], [57, 23, 1.3], [44, 26, 1.6]),
  ],
  arm: [
    ...limb('M32 65C18 72 6 76 4 66q0-5 5-4', 4.4, DEEP),
    inked('M32 66C2 64 2 46 8 35c4-8-1-10-4-7-2-12 18-15 14 6-3 12-3 20 14 22z', DEEP),
    dots(
      PINK,
      [22, 59, 2],
      [15, 54, 2],
      [12, 47, 1.8],
      [12.5, 40, 1.6],
      [14.5, 33, 1.4],
      [14, 26, 1.2],
      [19, 70, 1.2],
      [12, 72, 1.2],
    ),
  ],
  shoulder: [32, 62],
  armour: [
    pair(line(oval(27, 56, 4), 3.2), line(oval(27, 56, 4), 1.4, SUN)),
    [inked('M30 67q20 8 40 0l-20 16z', RED), dots(CREAM, [43, 73, 1.2], [50, 77, 1.2], [57, 73, 1.2])],
    [
      inked('M20 33q10-3 14-13 16-15 32 0 4 10 14 13-30-6-60 0z', '#3b3f8f'),
      line('M23 31.5q27-5 54 0', 1.4, SUN),
      inked(star(50, 21.5, 5), CREAM),
    ],
  ],
  face: { apart: 10.5, eyeY: 45, eye: 7.6, mouthY: 59, mouth: 9, lids: DEEP },
  link: bead(DEEP, PINK),
  holder: [
    ...limb('M50 10C96 14 96 84 50 84 12 84 8 38 36 32', 19, DEEP),
    dots(PINK, [62, 15, 5], [78, 30, 5], [22, 42, 4]),
  ],
  missile: [
    solid(star(50, 50, 46, 8, 0.72), CORAL),
    flat(oval(50, 50, 22), '#3b3f8f'),
    flat(oval(43, 43, 6), WHITE),
  ],
};

export const FIGURES = { crab, jelly, robot, dragon, kraken };
