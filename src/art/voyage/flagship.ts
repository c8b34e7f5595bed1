import { range } from '../../core/numbers';
import { flat, line, oval, pair, solid, type Drawing } from '../drawing';
import { CORAL, ORANGE, SKY, SUN, VIOLET, WHITE } from '../palette';

const DOME: Drawing = [{ ...flat(oval(50, 43, 21, 20), `${SKY}44`), stroke: WHITE, width: 1.2 }];
const HULL: Drawing = [
  ...pair(solid('M22 58L4 36l3 24z', CORAL), solid('M28 66l-5 11h9l4-9z', ORANGE)),
  solid(oval(50, 61, 46, 11), VIOLET),
  line('M10 59q40 13 80 0', 1.5, SUN),
  ...range(-2, 2).map((lamp) => solid(oval(50 + 15 * lamp, 67 - Math.abs(lamp) ** 1.6, 3), SUN)),
  solid('M41 26l-2-11 6 5 5-8 5 8 6-5-2 11z', SUN),
].map((shape) => ({ ...shape, width: 1.5 }));

/** The raiders' flagship. Its captain is drawn first, under the dome. */
export const FLAGSHIP: Drawing = [...DOME, ...HULL];
