import { clamp, lerp } from '../../../core/numbers';
import type { Point } from '../../../stage/canvas/surface';
import type { Size } from '../../../stage/match';
import type { Dive, Spot } from '../rules/state';
import { COLUMN_WIDTH, ROWS } from '../rules/tuning';

/** Where things are in the field, in pixels. The canvas and its twin share it. */
export interface Layout extends Size {
  readonly column: number;
  readonly pitch: number;
  readonly alien: number;
  readonly signWidth: number;
  /** A sign with a sum on it reaches into the next columns. */
  readonly sumWidth: number;
  readonly signHeight: number;
  /** From an alien's middle down to its sign's. */
  readonly signDrop: number;
  /** Of an alien with its sign, as a finger finds it. */
  readonly tapHeight: number;
  readonly ship: number;
  readonly shipY: number;
  readonly lineY: number;
}

export function layOut({ width, height }: Size): Layout {
  const column = width * COLUMN_WIDTH;
  // On a tall field the rows spread out, and each alien holds a larger sign below itself.
  const stretch = clamp(height * 0.18 - column * 1.35, 0, column * 0.8);
  const pitch = Math.min(height * 0.155, column * 1.2) + stretch;
  const alien = Math.round(Math.min(column * 1.04 + stretch * 0.12, pitch * 1.06));
  const ship = Math.round(Math.min(column * 1.15 + stretch * 0.2, height * 0.14));
  const signHeight = Math.round(Math.max(alien * 0.52, Math.min(30, pitch * 0.6)) + stretch * 0.2);
  return {
    width,
    height,
    column,
    pitch,
    alien,
    signWidth: Math.round(Math.min(column - Math.max(1, (column - 42) * 0.24), alien * 1.3)),
    sumWidth: Math.round(Math.min(column * 1.86, signHeight * 3.4)),
    signHeight,
    signDrop: alien * 0.06 + stretch * 0.3 + signHeight / 2,
    tapHeight: pitch * 1.3 - stretch * 0.9,
    ship,
    shipY: height - ship * 0.72,
    lineY: height - ship * 1.32,
  };
}

export function rowY({ pitch, lineY, signDrop, signHeight }: Layout, row: number, depth: number): number {
  const top = pitch * 0.58;
  const lowestTop = lineY - signDrop - signHeight / 2 - (ROWS - 1) * pitch;
  return lerp(top, lowestTop, depth) + row * pitch;
}

/** As the formation descends, every spot sinks by this share of the field. */
const SINK = 0.35;

/** The middle of an alien at `spot`. At 1, its sign touches the defense line. */
export function spotPlace(layout: Layout, { x, y }: Spot, depth = 0): Point {
  return { x: x * layout.width, y: lerp(rowY(layout, 0, 0), rowY(layout, ROWS - 1, 1), y + SINK * depth) };
}

export function diverY(layout: Layout, row: number, { fromDepth, progress }: Dive): number {
  return lerp(rowY(layout, row, fromDepth), layout.height - layout.alien * 0.45, progress);
}
