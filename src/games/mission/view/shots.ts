import { flat, oval } from '../../../art/drawing';
import { INK, WHITE } from '../../../art/palette';
import { lookOf } from '../../../art/voyage/shots';
import { lerp } from '../../../core/numbers';
import { drawingSprite, paintText } from '../../../stage/canvas/paint';
import type { Point } from '../../../stage/canvas/surface';
import type { Shot as Style } from '../../../voyage/run';
import { BANG } from '../../invaders/view/waves/props';
import type { Scene, Target } from './scene';

export const FLIGHT_SECONDS = 0.24;
/** In ships' widths. */
const CHARGE_SCALE = 0.72;
const PUFFS = 6;
const PUFF_SECONDS = 0.3;
const BANG_SECONDS = 0.24;
const BANG_SIZES = [0.9, 1.5, 1.8];

export interface Firing {
  readonly from: Point;
  readonly target: Target;
  /** A shot with a label, even an empty one, lands with a bang. The main shot's is the answer itself. */
  readonly label?: string;
  /** In ships' widths. */
  readonly scale: number;
  readonly colour?: string;
  readonly delay?: number;
}

/** `side` is the way that its path bends. */
type Flight = Firing & { age: number; side: number };

export interface Shots {
  fire(firing: Firing): void;
  /** The answer that is being typed, as it charges at the ship's nose. */
  drawCharge(at: Point, digits: string): void;
  draw(): void;
}

export function createShots(scene: Scene, style: Style, ownColour: string): Shots {
  const { surface, particles } = scene;
  const look = lookOf(style);
  let flying: Flight[] = [];
  let bang = { x: 0, y: 0, age: Infinity };
  let fired = 0;

  /** The number has one size whatever the shot's, so that the charge and the shot share its sprite. */
  function drawBall({ x, y }: Point, scale: number, colour: string, label?: string): void {
    const size = Math.round(scene.layout.ship * scale);
    const ball = drawingSprite(surface, `shot/${size}/${colour}`, size, () => [
      ...look.shape(colour),
      flat(oval(50, 50, scale < CHARGE_SCALE ? 20 : 31), WHITE),
    ]);
    surface.stamp(ball, x, y);
    if (!label) return;
    const across = scene.layout.ship * CHARGE_SCALE * 0.66;
    const number = surface.sprite(`shot-number/${label}`, across, across, (context) =>
      paintText(context, label, { size: across * 0.76, colour: INK, width: across * 0.96 }),
    );
    surface.stamp(number, x, y);
  }

  function placeAt({ from, target, side }: Flight, share: number): Point {
    const stray = look.path(share, side) * scene.layout.ship;
    return { x: lerp(from.x, target.at.x, share) + stray, y: lerp(from.y, target.at.y, share) };
  }

  function land({ target, label }: Firing): void {
    target.strike();
    if (label === undefined) return;
    const { x, y } = target.at;
    const { alien } = scene.layout;
    const { count, stars, speed, radius } = look.burst;
    bang = { x, y, age: 0 };
    const colours = [ownColour, WHITE];
    particles.burst({
      x,
      y,
      colours,
      count,
      stars,
      size: alien * 0.42,
      seconds: 0.8,
      speed: alien * speed,
      // It starts outside the bang, which would hide it.
      radius: alien * (0.5 + radius),
    });
  }

  /** The trail's puffs hang where the shot passed, so that the shape of its path can be seen. */
  function drawShot(shot: Flight): void {
    const colour = shot.colour ?? ownColour;
    const puffs = shot.label === undefined ? 0 : PUFFS;
    for (let place = 1; place <= puffs; place++) {
      const share = place / (puffs + 1);
      const age = shot.age - share * FLIGHT_SECONDS;
      if (age < 0 || age > PUFF_SECONDS) continue;
      const size = Math.round(scene.layout.ship * (style.trail ? 0.36 : 0.24));
      const puff = drawingSprite(surface, `trail/${colour}/${place}`, size, () => look.trail(colour, place));
      const { x, y } = placeAt(shot, share);
      surface.stamp(puff, x, y);
    }
    if (shot.age < FLIGHT_SECONDS)
      drawBall(placeAt(shot, shot.age / FLIGHT_SECONDS), shot.scale, colour, shot.label);
  }

  return {
    drawCharge: (at, digits) => drawBall(at, CHARGE_SCALE, ownColour, digits),
    fire: (firing) => flying.push({ ...firing, age: -(firing.delay ?? 0), side: fired++ % 2 ? 1 : -1 }),
    draw() {
      flying = flying.filter((shot) => {
        const wasFlying = shot.age < FLIGHT_SECONDS;
        shot.age += scene.seconds;
        if (wasFlying && shot.age >= FLIGHT_SECONDS) land(shot);
        if (shot.age >= 0) drawShot(shot);
        return shot.age < FLIGHT_SECONDS + PUFF_SECONDS;
      });
      const share = BANG_SIZES[Math.floor((BANG_SIZES.length * (bang.age += scene.seconds)) / BANG_SECONDS)];
      if (!share || scene.isStill) return;
      const flash = drawingSprite(surface, `bang/${share}`, scene.layout.alien * share, () => BANG);
      surface.stamp(flash, bang.x, bang.y, 2.5 - (2.5 * bang.age) / BANG_SECONDS);
    },
  };
}
