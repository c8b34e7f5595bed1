import type { Drawing } from '../drawing';

/** One of the drawings that a figure is put together from. */
export interface Layer {
  readonly drawing: Drawing;
  /** In SVG's notation. */
  readonly transform?: string;
  /** A stylesheet may move it by this name. */
  readonly part?: string;
}

/** The transform that centres a drawing on a point, at a size. */
export function placed(x: number, y: number, size: number): string {
  return `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
}
