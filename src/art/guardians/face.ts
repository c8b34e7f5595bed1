import { flat, line, oval, pair, star, type Drawing, type Shape } from '../drawing';
import { CORAL, INK, SUN, WHITE } from '../palette';

export type Temper = 'smug' | 'blink' | 'angry' | 'hurt' | 'laughing' | 'dizzy' | 'friendly';

/** Both eyes are `apart` from the middle. */
export interface Face {
  readonly apart: number;
  readonly eyeY: number;
  readonly eye: number;
  readonly mouthY: number;
  /** Half its width. */
  readonly mouth: number;
  readonly lids: string;
}

/** A guardian is drawn far larger than an alien, so its outline is finer. */
export const inked = (d: string, fill: string): Shape => ({ d, fill, stroke: INK, width: 1.2 });

const OPEN_EYED: readonly Temper[] = ['smug', 'angry', 'dizzy'];

/** The left eye, which is mirrored. */
function eyeOf({ apart, eyeY: y, eye: r, lids }: Face, temper: Temper): Shape[] {
  const x = 50 - apart;
  const ball = inked(oval(x, y, r), OPEN_EYED.includes(temper) ? WHITE : lids);
  const stroke = (d: string): Shape => line(d, r * 0.26);
  const brow = (outer: number, inner: number): Shape =>
    line(`M${x - r * 1.05} ${y - r * outer}L${x + r} ${y - r * inner}`, r * 0.42);
  switch (temper) {
    case 'smug':
      return [ball, brow(1.15, 0.8)];
    case 'angry':
      return [ball, brow(1.3, 0.42)];
    case 'blink':
      return [ball, stroke(`M${x - r * 0.7} ${y}q${r * 0.7} ${r * 0.5} ${r * 1.4} 0`), brow(1.15, 0.8)];
    case 'hurt':
      return [ball, stroke(`M${x - r * 0.5} ${y - r * 0.5}l${r} ${r / 2}l${-r} ${r / 2}`), brow(0.9, 1.4)];
    case 'dizzy':
      return [
        ball,
        { ...line(oval(x, y, r * 0.62), r * 0.16), opacity: 0.8 },
        flat(star(x, y, r * 0.42), INK),
        brow(0.95, 1.4),
      ];
    default:
      return [ball, stroke(`M${x - r * 0.62} ${y + r * 0.25}q${r * 0.62} ${-r} ${r * 1.24} 0`)];
  }
}

function mouthOf({ mouthY: y, mouth: w }: Face, temper: Temper): Shape[] {
  const open = (depth: number): Shape =>
    inked(`M${50 - w} ${y - 1}q${w} 2 ${2 * w} 0c-1 ${depth} ${1 - 2 * w} ${depth} ${-2 * w} 0z`, INK);
  const fangs = [-0.62, 0.62].map((at) => flat(`M${48 + at * w} ${y}h4l-2 3.6z`, WHITE));
  const tongue = (drop: number): Shape => flat(oval(50, y + drop, w * 0.42, w * 0.19), CORAL);
  switch (temper) {
    case 'angry':
      return [
        inked(`M${50 - w} ${y + 5}c0-9 ${2 * w}-9 ${2 * w} 0q${-w}-1.5 ${-2 * w} 0z`, WHITE),
        line([-0.5, 0, 0.5].map((at) => `M${50 + at * w} ${y - 1}v5.2`).join(''), 0.8),
      ];
    case 'hurt':
      return [inked(oval(50, y + 2, w * 0.5, w * 0.48), INK), tongue(2 + w * 0.24)];
    case 'dizzy':
      return [line(`M${50 - w} ${y + 2}q${w / 4}-4 ${w / 2} 0t${w / 2} 0t${w / 2} 0t${w / 2} 0`, 1.5)];
    case 'laughing':
      return [open(w * 1.15), tongue(w * 0.55), ...fangs];
    case 'friendly':
      return [
        open(w),
        tongue(w * 0.44),
        ...[-1, 1].map((side) => flat(oval(50 + side * (w + 5), y - 1, 3.4, 2), CORAL, 0.8)),
      ];
    default:
      return [open(w * 0.7), ...fangs];
  }
}

/** Without pupils, which move. */
export function faceDrawing(face: Face, temper: Temper): Drawing {
  const eye = eyeOf(face, temper);
  return [...eye, ...eye.map((shape) => ({ ...shape, flipped: true })), ...mouthOf(face, temper)];
}

export const hasPupils = (temper: Temper): boolean => temper === 'smug' || temper === 'angry';

export function pupilDrawing(x: number, y: number, radius: number): Drawing {
  return [
    flat(oval(x, y, radius), INK),
    flat(oval(x - radius * 0.32, y - radius * 0.36, radius * 0.33), WHITE),
  ];
}

/** Looking straight ahead. */
export function wholeFace(face: Face, temper: Temper): Drawing {
  const pupil = pupilDrawing(50 - face.apart + 1, face.eyeY + face.eye * 0.2, face.eye * 0.46);
  return [...faceDrawing(face, temper), ...(hasPupils(temper) ? pair(...pupil) : [])];
}

export const sparkDrawing = (): Drawing => [{ ...inked(star(50, 54, 46), SUN), width: 6 }];
