import type { Particles } from '../../../stage/canvas/particles';
import type { Point, Sprite, Surface } from '../../../stage/canvas/surface';
import type { Run, RunEvent } from '../rules/state';
import type { Layout } from './layout';
import type { Tempo } from './tempo';

/** What every part of the picture draws with. The view renews its figures in each frame. */
export interface Scene {
  readonly surface: Surface;
  readonly run: Run;
  readonly particles: Particles;
  readonly tempo: Tempo;
  layout: Layout;
  /** Since the last frame. */
  seconds: number;
  /** The clock of the foes' idle motion, which stands still under frost, and when motion is reduced. */
  time: number;
  isStill: boolean;
  readonly ship: Point & { size: number };
}

/** Something that a shot is flying at. It may move meanwhile. */
export interface Target {
  readonly at: Point;
  strike(): void;
}

/** One stage's opponents. */
export interface Foes {
  draw(): void;
  /** Called last in a frame, so that nothing covers a number. */
  drawNumbers?(): void;
  /** Where the open question's opponent is. */
  front(): Point;
  /** What a right answer strikes, the main target first. `volley` is how many shots the combo fires. */
  hit(volley: number): Target[];
  /** Up to so many others, for a star blast or a wing mate. */
  bystanders(most: number): Target[];
  /** The sprites that the stage will need, which are painted during its entrance, while nothing is asked. */
  ahead?(): (() => Sprite)[];
  react?(event: RunEvent): void;
  /** Where the ship flies in this stage, if not along the foot of the field. */
  berth?(): Point & { size: number };
}

/** How far to go toward a place in this frame, at a rate per second. */
export const pullOf = ({ isStill, seconds }: Scene, rate: number): number =>
  isStill ? 1 : 1 - Math.exp(-rate * seconds);

/** The clock of the ship's and the wing mate's idle motion. */
export const crewTimeOf = ({ isStill, run }: Scene): number => (isStill ? 0 : run.seconds);

/** Foes keep above this line, which leaves room for the choices where there are some. */
export function floorOf({ run, layout }: Scene): number {
  return run.place?.way === 'chosen' ? layout.signY - layout.alien * 1.15 : layout.shipY - layout.ship * 0.9;
}
