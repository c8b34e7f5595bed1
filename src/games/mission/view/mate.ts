import { flat, line, oval, solid, star, type Drawing } from '../../../art/drawing';
import { CORAL, INK, LIME, MINT, ORANGE, PINK, SKY, SUN, WHITE } from '../../../art/palette';
import { mateLayers } from '../../../art/voyage/forms';
import { cyclic } from '../../../core/lists';
import { clamp, lerp, range } from '../../../core/numbers';
import { drawingSprite } from '../../../stage/canvas/paint';
import type { Point } from '../../../stage/canvas/surface';
import type { Mate } from '../../../voyage/crew';
import type { Power } from '../../../voyage/run';
import { CONFETTI } from '../../invaders/view/waves/props';
import { fullCharge } from '../rules/readings';
import { layersSprite } from './layers';
import { crewTimeOf, pullOf, type Foes, type Scene, type Target } from './scene';
import { FLIGHT_SECONDS, type Shots } from './shots';

const SHOW_SECONDS = 1;
const BOLT_SECONDS = 0.5;
/** More tokens along one path would flicker. Those from the sky each have their own. */
const TOKENS = { toShip: 2, toFoe: 3, fromSky: 6 };
/** The powers that strike, and how many. */
const STRIKES: Partial<Record<Power, number>> = { twin: 1, ram: 1, spark: 3 };

const gem = (colour: string): Drawing => [solid(star(50, 50, 46, 4, 0.7), colour)];
const HEART: Drawing = [solid('M50 90C-4 54 14 4 50 30c36-26 54 24 0 60z', CORAL)];
const CROSS: Drawing = [solid('M36 8h28v28h28v28H64v28H36V64H8V36h28z', MINT)];
const FLAKE: Drawing = [
  line('M50 6v88M12 28l76 44M12 72l76-44', 16),
  line('M50 6v88M12 28l76 44M12 72l76-44', 9, WHITE),
];
const ARROWS: Drawing = [solid('M50 4l40 40H66l24 30H64v22H36V74H10l24-30H10z', ORANGE)];
const CLOVER: Drawing = [
  solid(oval(32, 32, 22) + oval(68, 32, 22) + oval(32, 68, 22) + oval(68, 68, 22), LIME),
];
const COIN: Drawing = [solid(oval(50, 50, 44), SUN), flat(star(50, 53, 28), ORANGE)];
const MAGNET: Drawing = [
  solid('M8 10h28v42a14 14 0 0 0 28 0V10h28v42a42 42 0 0 1-84 0z', CORAL),
  solid('M8 10h28v20H8zM64 10h28v20H64z', WHITE),
];
const BUBBLE: Drawing = [{ ...flat(oval(50, 50, 44), `${PINK}55`), stroke: PINK, width: 9 }];

type Stream = readonly [token: (index: number) => Drawing, way: 'toShip' | 'toFoe' | 'fromSky'];

/** The powers that are seen as a stream of tokens, and between which two places. */
const STREAMS: Partial<Record<Power, Stream>> = {
  mend: [() => CROSS, 'toShip'],
  keeper: [() => HEART, 'toShip'],
  bubble: [() => BUBBLE, 'toShip'],
  boost: [() => ARROWS, 'toShip'],
  cheer: [() => CLOVER, 'toShip'],
  frost: [() => FLAKE, 'toFoe'],
  gold: [() => COIN, 'toFoe'],
  magnet: [(index) => gem(cyclic(CONFETTI, index)), 'fromSky'],
};

export interface WingMate {
  readonly at: Point;
  /** Shows its power. */
  perform(foes: Foes): void;
  /** Shows the charm that it held being used up. */
  spend(): void;
  draw(foes: Foes | undefined): void;
}

/** The wing mate, with the dots that charge its power, and the charm that it holds. */
export function createWingMate(scene: Scene, mate: Mate, shots: Shots, blast: () => void): WingMate {
  const { surface, run, ship } = scene;
  const { power } = run.terms;
  const layers = mateLayers(mate);
  const at: Point = { x: 0, y: 0 };
  let show: { age: number; foe: Point; struck: Target[] } = { age: Infinity, foe: at, struck: [] };
  let side = -1;

  const size = (): number => Math.round(scene.layout.ship * (0.84 + 0.05 * mate.form));
  const tokenSprite = (drawing: (index: number) => Drawing, index: number) =>
    drawingSprite(surface, `token/${index}`, size() * 0.6, () => drawing(index));

  function follow(foes: Foes | undefined): void {
    const { layout } = scene;
    const apart = ship.size * 0.95 + size() * 0.4;
    // It changes sides rather than leave the field.
    if (Math.abs(ship.x + side * apart - layout.width / 2) > (layout.width - size()) / 2)
      side = ship.x < layout.width / 2 ? 1 : -1;
    const home = foes?.berth ? { x: size(), y: layout.shipY } : { x: ship.x + side * apart, y: ship.y };
    const pull = at.y === 0 ? 1 : pullOf(scene, 7);
    at.x = lerp(at.x, home.x, pull);
    at.y = lerp(at.y, home.y, pull);
  }

  function drawCharge(): void {
    const [full, dot] = [fullCharge(run), Math.round(Math.max(7, size() * 0.12))];
    const sprite = surface.sprite(`charge/${run.charge}`, full * (dot + 2), dot + 2, (context) => {
      for (const index of range(0, full - 1)) {
        const disc = new Path2D(oval((index - (full - 1) / 2) * (dot + 2), 0, dot / 2 - 0.5));
        Object.assign(context, { fillStyle: index < run.charge ? MINT : INK, strokeStyle: MINT });
        context.fill(disc);
        context.stroke(disc);
      }
    });
    surface.stamp(sprite, at.x, at.y + size() * 0.6);
  }

  function drawStream(): void {
    const [token, way] = STREAMS[power] ?? [];
    if (!token || !way) return;
    if (run.charm > 0) surface.stamp(tokenSprite(token, 0), at.x + side * size() * 0.3, at.y - size() * 0.62);
    for (const index of range(0, TOKENS[way] - 1)) {
      const share = (1.6 * show.age) / SHOW_SECONDS - (0.6 * index) / (TOKENS[way] - 1);
      if (share <= 0 || share >= 1) continue;
      const { x, y } = tokenPlace(way, index, scene.isStill ? 0.5 : share);
      surface.stamp(tokenSprite(token, power === 'magnet' ? index : 0), x, y);
    }
  }

  function tokenPlace(way: Stream[1], index: number, share: number): Point {
    if (way === 'fromSky') {
      const x = (scene.layout.width * (index + 0.5)) / TOKENS.fromSky;
      return { x: lerp(x, at.x, share ** 2), y: lerp(at.y * 0.3, at.y - size(), share ** 2) };
    }
    const to = way === 'toFoe' ? show.foe : ship;
    const arch = Math.sin(Math.PI * share) * size();
    return {
      x: lerp(at.x, to.x, share) + (way === 'toFoe' ? arch * (index - 1) * 0.8 : 0),
      y: lerp(at.y - size() / 2, to.y, share) - arch * 0.6,
    };
  }

  /** One steady bolt that fades, since a flickering one would flash. */
  function drawLightning(): void {
    if (show.age > BOLT_SECONDS) return;
    const corners = [at, ...show.struck.map((target) => target.at)].flatMap((point, index, all) => {
      const next = all[index + 1];
      const kink = (share: number, by: number): Point[] =>
        next ? [{ x: lerp(point.x, next.x, share) + by * size(), y: lerp(point.y, next.y, share) }] : [];
      return [point, ...kink(0.3, 0.4), ...kink(0.4, -0.3), ...kink(0.7, 0.3), ...kink(0.75, -0.2)];
    });
    const { width, height } = scene.layout;
    const path = new Path2D(`M${corners.map(({ x, y }) => `${x - width / 2} ${y - height / 2}`).join('L')}`);
    const thickness = size() * 0.2 * (1 - show.age / BOLT_SECONDS);
    function paint(context: CanvasRenderingContext2D): void {
      Object.assign(context, { strokeStyle: SUN, lineWidth: thickness + 1 });
      context.stroke(path);
      Object.assign(context, { strokeStyle: WHITE, lineWidth: thickness / 3 + 1 });
      context.stroke(path);
    }
    surface.paint(paint, width / 2, height / 2, Math.max(width, height));
  }

  return {
    at,
    perform(foes) {
      const foe = { ...foes.front() };
      const struck = foes.bystanders(STRIKES[power] ?? 0);
      // A star blast may just have left nobody to strike, and the power should still be seen.
      if (STRIKES[power] && struck.length === 0)
        struck.push({ at: { x: at.x, y: Math.min(foe.y, at.y / 2) }, strike() {} });
      show = { age: 0, foe: struck[0]?.at ?? foe, struck };
      if (power === 'nova') blast();
      if (power === 'spark') for (const target of struck) target.strike();
      // A cannonball's shot is too small to see behind the creature that flies with it.
      else
        for (const target of struck)
          shots.fire({
            from: { ...at },
            target,
            scale: power === 'twin' ? 0.7 : 0.2,
            colour: SKY,
            label: '',
          });
    },
    spend: () => (show = { age: 0, foe: at, struck: [] }),
    draw(foes) {
      follow(foes);
      show.age += scene.seconds;
      const outward = scene.isStill
        ? 0
        : clamp(Math.min(show.age / FLIGHT_SECONDS, 3 - show.age / FLIGHT_SECONDS), 0, 1);
      const charge = power === 'ram' ? outward : 0;
      const hop = power === 'ram' ? 0 : outward * size() * 0.45;
      const bob = Math.round(Math.sin(crewTimeOf(scene) * 3) * 1.5) * size() * 0.03;
      drawCharge();
      surface.stamp(
        layersSprite(surface, 'mate', size(), layers),
        lerp(at.x, show.foe.x, charge),
        lerp(at.y + bob - hop, show.foe.y, charge),
      );
      if (power === 'magnet' && show.age < SHOW_SECONDS)
        surface.stamp(
          drawingSprite(surface, 'magnet', size() * 0.7, () => MAGNET),
          at.x,
          at.y - size() * 0.6 - hop,
        );
      if (power === 'spark') drawLightning();
      else drawStream();
    },
  };
}
