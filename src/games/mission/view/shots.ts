import { flat, oval } from '../../../art/drawing';
import { INK, WHITE } from '../../../art/palette';
import { BURSTS, PATHS, SHAPES, TRAILS } from '../../../art/voyage/shots';
import { itemAt } from '../../../core/lists';
import { lerp } from '../../../core/numbers';
import { drawingSprite, paintDrawing, paintText } from '../../../stage/canvas/paint';
import type { Point, Sprite } from '../../../stage/canvas/surface';
import type { Shot as Style } from '../../../voyage/run';
import { BANG } from '../../invaders/view/waves/props';
import type { Scene, Target } from './scene';

export const FLIGHT_SECONDS = 0.24;
const BANG_SECONDS = 0.24;
const BANG_SIZES = [0.9, 1.5, 1.8];

export interface Firing {
  readonly from: Point;
  readonly target: Target;
  /** The main shot carries the answer itself. */
  readonly label?: string;
  /** In ships' widths. */
  readonly scale: number;
  readonly colour?: string;
  readonly delay?: number;
  /** It leaves no trail, and lands with no bang. */
  readonly isQuiet?: boolean;
}

export interface Shots {
  fire(firing: Firing): void;
  /** The shot with its number, as it charges at the ship's nose or flies. */
  sprite(scale: number, label?: string): Sprite;
  draw(): void;
}

export function createShots(scene: Scene, style: Style, ownColour: string): Shots {
  const { surface, particles } = scene;
  let flying: (Firing & { age: number; side: number })[] = [];
  let bang = { x: 0, y: 0, age: Infinity };
  let fired = 0;

  function sprite(scale: number, label = '', colour = ownColour): Sprite {
    const size = Math.round(scene.layout.ship * scale);
    return surface.sprite(`shot/${size}/${colour}/${label}`, size + 2, size + 2, (context) => {
      paintDrawing(
        context,
        [...itemAt(SHAPES, style.shape)(colour), flat(oval(50, 50, label ? 31 : 20), WHITE)],
        size,
      );
      if (label) paintText(context, label, { size: size * 0.5, colour: INK, width: size * 0.62 });
    });
  }

  function placeAt({ from, target, side }: Firing & { side: number }, share: number): Point {
    const stray = itemAt(PATHS, style.path)(share, side) * scene.layout.ship;
    return { x: lerp(from.x, target.at.x, share) + stray, y: lerp(from.y, target.at.y, share) };
  }

  function land({ target, label, isQuiet }: Firing): void {
    target.strike();
    if (label === undefined || isQuiet) return;
    const { x, y } = target.at;
    const { alien } = scene.layout;
    const { count, stars, speed, radius } = itemAt(BURSTS, style.burst);
    bang = { x, y, age: 0 };
    const colours = [ownColour, WHITE];
    particles.burst({
      x,
      y,
      colours,
      count,
      stars,
      size: alien * 0.3,
      speed: alien * speed,
      radius: alien * radius,
    });
  }

  function drawShot(shot: Firing & { age: number; side: number }): void {
    const share = shot.age / FLIGHT_SECONDS;
    const colour = shot.colour ?? ownColour;
    const length = shot.isQuiet ? 0 : shot.label === undefined ? 1 : style.trail ? 5 : 3;
    for (let place = length; place > 0; place--) {
      if (share < place * 0.09) continue;
      const size = Math.round(scene.layout.ship * shot.scale * (0.7 - 0.09 * place));
      const puff = drawingSprite(surface, `trail/${size}/${colour}/${place}`, size, () =>
        itemAt(TRAILS, style.trail)(colour, place),
      );
      const { x, y } = placeAt(shot, share - place * 0.09);
      surface.stamp(puff, x, y);
    }
    const { x, y } = placeAt(shot, share);
    surface.stamp(sprite(shot.scale, shot.label, colour), x, y);
  }

  return {
    sprite,
    fire: (firing) => flying.push({ ...firing, age: -(firing.delay ?? 0), side: fired++ % 2 ? 1 : -1 }),
    draw() {
      flying = flying.filter((shot) => {
        shot.age += scene.seconds;
        if (shot.age >= FLIGHT_SECONDS) land(shot);
        else if (shot.age >= 0) drawShot(shot);
        return shot.age < FLIGHT_SECONDS;
      });
      const share = BANG_SIZES[Math.floor((BANG_SIZES.length * (bang.age += scene.seconds)) / BANG_SECONDS)];
      if (!share || scene.isStill) return;
      const flash = drawingSprite(surface, `bang/${share}`, scene.layout.alien * share, () => BANG);
      surface.stamp(flash, bang.x, bang.y, 2.5 - (2.5 * bang.age) / BANG_SECONDS);
    },
  };
}
