import { flat, line, oval, solid, star, type Drawing } from '../drawing';
import { ORANGE, PINK, SKY, SUN, VIOLET, WHITE } from '../palette';
import type { Face } from './face';

/** From the outermost layer in. */
export const COMET_COLOURS = [SKY, VIOLET, PINK, ORANGE];

/** It keeps to the upper half, clear of the comet's number. */
export const COMET_FACE: Face = { apart: 13, eyeY: 31, eye: 10, mouthY: 45, mouth: 9, lids: WHITE };

export function cometDrawing(colour: string): Drawing {
  return [
    solid(star(50, 50, 48, 11, 0.82), WHITE),
    solid(oval(50, 50, 39), colour),
    flat(
      oval(22, 50, 4) + oval(77, 46, 5) + oval(50, 16, 3) + oval(40, 72, 7) + oval(66, 70, 5),
      WHITE,
      0.45,
    ),
  ];
}

export const COMET_TAIL: Drawing = [line('M70 22L95 5M82 40L98 26M56 12L70 2', 5, SUN)];
