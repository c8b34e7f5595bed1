import { clamp } from '../../../core/numbers';
import type { Size } from '../../../stage/match';

/** Where things are in the field, in pixels. The canvas and its twin share it. */
export interface Layout extends Size {
  readonly alien: number;
  readonly ship: number;
  readonly shipY: number;
  /** The middle of the row of signs that carry the choices. */
  readonly signY: number;
  readonly signHeight: number;
}

export function layOut({ width, height }: Size): Layout {
  const alien = Math.round(clamp(Math.min(width / 6, height / 6.4), 24, 100));
  const ship = Math.round(clamp(Math.min(width / 5.6, height / 6.4), 28, 96));
  const shipY = height - ship * 0.86;
  const signHeight = Math.round(Math.max(Math.min(34, height / 7), alien * 0.6));
  const signY = shipY - ship * 0.95 - signHeight / 2 - Math.max(0, height - 320) * 0.14;
  return { width, height, alien, ship, shipY, signY, signHeight };
}

export const laneWidth = ({ width, alien }: Layout, lanes: number): number =>
  Math.min(width / lanes, alien * 2.2);

export const laneX = (layout: Layout, lanes: number, lane: number): number =>
  layout.width / 2 + (lane - (lanes - 1) / 2) * laneWidth(layout, lanes);

/** The top of the aliens that carry the choices. */
export const carriersTopOf = ({ signY, alien }: Layout): number => signY - alien * 1.1;

/** What teaches keeps above this line: clear of the choices, or with none, far enough from the ship to be shot at. */
export function roomOf({ height, ship, shipY, signY, signHeight }: Layout, hasChoices: boolean): number {
  return hasChoices ? signY - signHeight * 0.62 : shipY - ship * 0.5 - Math.max(0, height - 300) * 0.4;
}
