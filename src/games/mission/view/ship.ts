import { flat, line, oval, type Drawing } from '../../../art/drawing';
import { INK, PINK, SKY, WHITE } from '../../../art/palette';
import { flameDrawing, PAINTS, shipDrawing } from '../../../art/ships';
import { trimOf } from '../../../art/voyage/parts';
import { cyclic } from '../../../core/lists';
import { clamp, lerp, range } from '../../../core/numbers';
import { drawingSprite, paintDrawing } from '../../../stage/canvas/paint';
import type { Point } from '../../../stage/canvas/surface';
import type { Loadout } from '../../../voyage/loadout';
import { holds, multiplierOf } from '../rules/readings';
import { SHIELDS } from '../rules/tuning';
import { laneX } from './layout';
import { crewTimeOf, pullOf, type Foes, type Scene } from './scene';

/** In ships' widths. The shields stand outside the widest part, so that none can hide them. */
const SHIELD_SIZE = 1.9;
const TILT_STEP = 0.16;
const BUBBLE: Drawing = [
  { ...flat(oval(50, 50, 48), `${PINK}26`), stroke: PINK, width: 2 },
  line('M17 33q7-13 20-18', 2.5, WHITE),
];

/** One arc for each shield, side by side over the ship's nose. */
function shieldsDrawing(count: number): Drawing {
  const at = (angle: number): string => `${50 + 46 * Math.sin(angle)} ${50 - 46 * Math.cos(angle)}`;
  return range(0, SHIELDS - 1).flatMap((index) => {
    const middle = (index - (SHIELDS - 1) / 2) * 0.72;
    const arc = `M${at(middle - 0.28)}A46 46 0 0 1 ${at(middle + 0.28)}`;
    return index < count ? [line(arc, 6.5, INK), line(arc, 4, SKY)] : [line(arc, 1.2, `${WHITE}55`)];
  });
}

export interface Ship {
  nose(): Point;
  recoil(strength: number): void;
  /** The student has moved the aim, which the ship follows at once. */
  steer(): void;
  draw(foes: Foes | undefined): void;
}

/** The student's ship. It keeps `scene.ship` up to date. */
export function createShip(scene: Scene, loadout: Loadout): Ship {
  const { surface, run, ship } = scene;
  const trim = trimOf(loadout.parts);
  let tilt = 0;
  let kick = 0;
  let lanes = 0;
  let lane = run.aim;
  let hasFlown = false;

  function homeOf(foes: Foes | undefined): Point & { size: number } {
    const { layout } = scene;
    // It stays under the lane that it has just shot, until the next turn.
    if (run.turn || run.isEntering || run.ending) lanes = run.turn?.choices.length ?? 0;
    const home = { x: ship.x, y: layout.shipY, size: layout.ship };
    if (run.ending === 'beaten' && run.wait === 0 && !scene.isStill) return { ...home, y: -layout.height };
    if (foes?.berth) return foes.berth();
    if (lane !== run.aim && scene.tempo.allows('dash')) lane = run.aim;
    if (lanes) return { ...home, x: laneX(layout, lanes, Math.min(lane, lanes - 1)) };
    return {
      ...home,
      x: lerp(layout.width / 2, foes?.front().x ?? 0, run.place?.stage === 'assault' ? 0.4 : 0),
    };
  }

  function move(foes: Foes | undefined): void {
    if (!hasFlown && scene.layout.width > 0)
      Object.assign(ship, { x: scene.layout.width / 2, y: scene.layout.height * 1.3 });
    hasFlown = scene.layout.width > 0;
    const home = homeOf(foes);
    const front = run.place?.way === 'typed' ? foes?.front() : undefined;
    const lean = front
      ? Math.atan2(front.x - ship.x, ship.y - front.y)
      : (home.x - ship.x) / scene.layout.width;
    tilt = lerp(tilt, clamp(lean / TILT_STEP, -2, 2), pullOf(scene, 14));
    kick = lerp(kick, 0, pullOf(scene, 10));
    ship.x = lerp(ship.x, home.x, pullOf(scene, lanes ? 24 : 8));
    ship.y = lerp(ship.y, home.y, pullOf(scene, run.ending ? 1.2 : 7));
    ship.size = home.size;
  }

  return {
    nose: () => ({ x: ship.x + Math.sin(tilt * TILT_STEP) * ship.size * 0.6, y: ship.y - ship.size * 0.6 }),
    recoil: (strength) => (kick = strength),
    steer: () => (lane = run.aim),
    draw(foes) {
      move(foes);
      const { x, size } = ship;
      const [y, lean] = [ship.y + kick * size, Math.round(tilt)];
      // The flame grows with the multiplier.
      const [flicker, flame] = [
        Math.floor(crewTimeOf(scene) * 12) % 2,
        Math.round(size * (0.36 + 0.1 * multiplierOf(run))),
      ];
      if (!foes?.berth)
        surface.stamp(
          drawingSprite(surface, `flame/${flame}/${flicker}`, flame, () => flameDrawing(68 + 14 * flicker)),
          x - lean * size * 0.08,
          y + size * 0.3 + flame * 0.45,
        );
      const across = size * (trim.length > 0 ? 1.7 : 1.15);
      const hull = surface.sprite(`ship/${size}/${lean}`, across, across, (context) => {
        context.rotate(lean * TILT_STEP);
        paintDrawing(context, trim, size * 1.5);
        paintDrawing(context, shipDrawing(loadout.ship, cyclic(PAINTS, loadout.paint)), size);
      });
      surface.stamp(hull, x, y);
      const reach = size * SHIELD_SIZE;
      // Only the top of the circle holds anything, so the sprite is cut to that.
      const shields = surface.sprite(`shields/${size}/${run.shields}`, reach, reach * 0.34, (context) => {
        context.translate(0, reach * 0.34);
        paintDrawing(context, shieldsDrawing(run.shields), reach);
      });
      if (!foes?.berth) surface.stamp(shields, x, ship.y - reach * 0.34);
      if (holds(run, 'bubble'))
        surface.stamp(
          drawingSprite(surface, `bubble/${size}`, size * 1.6, () => BUBBLE),
          x,
          ship.y,
        );
    },
  };
}
