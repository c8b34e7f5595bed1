import { flat, line, oval, solid } from '../../../art/drawing';
import { CREAM, INK, SKY, STEEL } from '../../../art/palette';
import { range } from '../../../core/numbers';
import { drawingSprite, paintDrawing, paintText } from '../../../stage/canvas/paint';
import type { Sprite, Surface } from '../../../stage/canvas/surface';
import { sidesOf, type Game } from '../rules/state';
import type { Shot } from '../rules/survival';
import { cannonDistance, layOut, pointAt } from '../view/layout';

/** By place in the queue, as shares of a flying number's size. */
const SIZES = [0.82, 0.66];

function waitingSprite(surface: Surface, number: number, size: number, isNext: boolean): Sprite {
  return surface.sprite(`waiting/${number}/${size}`, size * 1.2, size * 1.2, (context) => {
    const ball = solid(oval(50, 50, 48), isNext ? CREAM : STEEL);
    paintDrawing(context, isNext ? [flat(oval(50, 50, 58), SKY, 0.4), ball] : [ball], size);
    paintText(context, String(number), { size: size * 0.58, colour: INK, width: size * 0.82 });
  });
}

/** One ring round the shape for each shield. */
export function drawShields(surface: Surface, game: Game, count: number): void {
  if (count === 0 || game.phase === 'levelWon') return;
  const { width, height, shapeSize } = layOut(surface, sidesOf(game).length);
  const rings = () =>
    range(1, count).map((ring) => ({ ...line(oval(50, 50, 42 + 2.3 * ring), 1, SKY), opacity: 0.75 }));
  const size = Math.round(shapeSize * 1.15);
  surface.stamp(drawingSprite(surface, `shields/${count}/${size}`, size, rings), width / 2, height / 2);
}

/** Each waiting number sits on its cannon. The next is larger and brighter than the rest. */
export function drawQueue(surface: Surface, game: Game, queued: readonly Shot[]): void {
  const layout = layOut(surface, sidesOf(game).length);
  const { phase, fact, cannon } = game;
  const waiting = phase === 'charging' && fact ? [{ fact, cannon }, ...queued] : queued;
  waiting.forEach((shot, place) => {
    const size = Math.round(layout.orbSize * (SIZES[Math.min(place, 1)] ?? 1));
    const { x, y } = pointAt(layout, shot.cannon, cannonDistance(layout, shot.cannon) - size * 0.25);
    surface.stamp(waitingSprite(surface, shot.fact.answer, size, place === 0), x, y);
  });
}
