import { line, solid, type Drawing } from '../../../../art/drawing';
import { INK, MINT, ORANGE, PINK, SKY, SUN, WHITE } from '../../../../art/palette';
import { drawingSprite, paintDrawing, paintText } from '../../../../stage/canvas/paint';
import type { Particles } from '../../../../stage/canvas/particles';
import type { Point, Sprite, Surface } from '../../../../stage/canvas/surface';
import { columnX } from '../../rules/formation';
import type { Layout } from '../layout';

// What several waves draw.

export const CONFETTI = [SUN, PINK, SKY, MINT, ORANGE];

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
