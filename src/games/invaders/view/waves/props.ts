import { flat, line, solid, star, type Drawing } from '../../../../art/drawing';
import { CORAL, INK, MINT, ORANGE, PINK, SKY, SUN, WHITE } from '../../../../art/palette';
import { drawingSprite, paintDrawing, paintText } from '../../../../stage/canvas/paint';
import type { Particles } from '../../../../stage/canvas/particles';
import type { Point, Sprite, Surface } from '../../../../stage/canvas/surface';
import { columnX } from '../../rules/formation';
import type { Layout } from '../layout';

// What several waves draw.

export const CONFETTI = [SUN, PINK, SKY, MINT, ORANGE];

export const BANG: Drawing = [
  { ...solid(star(50, 50, 48, 9, 0.58), ORANGE), width: 2 },
  flat(star(50, 50, 34, 9, 0.58), SUN),
  flat(star(50, 50, 18, 7, 0.6), WHITE),
];
const DANGER: Drawing = [{ ...solid('M50 10L94 88H6z', CORAL), width: 7 }, line('M50 38v22M50 75v1', 10)];

export const laneX = ({ width }: Layout, column: number): number => columnX(0, column) * width;

export function celebrate(particles: Particles, { x, y }: Point, size: number, colours = CONFETTI): void {
  particles.burst({
    x,
    y,
    colours,
    count: 16,
    size: size * 0.2,
    speed: size * 2.6,
    seconds: 0.9,
    stars: true,
  });
}

/** A drawing with text on it, whose middle is `textY` of the way down. */
export function labelledSprite(
  surface: Surface,
  key: string,
  size: number,
  drawing: () => Drawing,
  label: { text: string; textY: number; height: number; width: number },
): Sprite {
  return surface.sprite(`${key}/${size}/${label.text}`, size + 2, size + 2, (context) => {
    paintDrawing(context, drawing(), size);
    context.translate(0, (label.textY - 0.5) * size);
    paintText(context, label.text, { size: size * label.height, colour: INK, width: size * label.width });
  });
}

/** Marks a column in which something is about to land. */
export function drawDanger(surface: Surface, layout: Layout, column: number): void {
  const { lineY, height, column: width } = layout;
  const x = laneX(layout, column);
  surface.fill(`${CORAL}55`, x - width / 2 + 1, lineY, width - 2, height - lineY);
  surface.stamp(
    drawingSprite(surface, 'danger', layout.ship * 0.55, () => DANGER),
    x,
    layout.shipY,
  );
}

/** Stars circle a ship that has been struck. */
export function daze(particles: Particles, { width, shipY, ship }: Layout, shipX: number): void {
  const ring = { radius: ship / 2, size: ship * 0.3, count: 7, speed: 20, seconds: 1.4 };
  particles.burst({ ...ring, x: shipX * width, y: shipY, colours: [SUN], stars: true });
}

/** Marks the column to fly to: a lit lane, and an arrow that points to it from the ship's side. */
export function drawLane(
  surface: Surface,
  layout: Layout,
  column: number,
  shipX: number,
  time: number,
): void {
  const x = laneX(layout, column);
  const top = layout.lineY - layout.ship * 0.3;
  surface.fill(`${MINT}55`, x - layout.column / 2, top, layout.column, layout.height - top);
  const side = Math.sign(Math.round((x - shipX * layout.width) / layout.column));
  if (side === 0) return;
  const arrow = drawingSprite(surface, `lane-arrow/${side}`, layout.ship * 0.7, () =>
    [solid('M8 36h42V12l44 38-44 38V64H8z', MINT), line('M18 45h36', 5, WHITE)].map((shape) => ({
      ...shape,
      flipped: side < 0,
    })),
  );
  surface.stamp(arrow, x - side * layout.column * (0.12 + 0.1 * Math.sin(time * 6)), layout.shipY);
}
