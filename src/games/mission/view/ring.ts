import { shapeDrawing } from '../../../art/defender';
import { guardianPortrait } from '../../../art/guardians';
import { CREAM, MINT, SKY, STEEL, SUN } from '../../../art/palette';
import { lerp, wrap } from '../../../core/numbers';
import { drawingSprite, paintDrawing } from '../../../stage/canvas/paint';
import type { Point } from '../../../stage/canvas/surface';
import type { Size } from '../../../stage/match';
import { angleOf, cannonDistance, layOut, pointAt, type Layout } from '../../defender/view/layout';
import {
  cannonSprite,
  glowSprite,
  numberSprite,
  orbSprite,
  shapeSprite,
  shieldSprite,
} from '../../defender/view/sprites';
import { sideFacing } from '../rules/readings';
import { pullOf, type Foes, type Scene } from './scene';

const HURT_SECONDS = 0.6;
/** A number leaps this far at once, clear of the comet, and creeps the rest of its way. */
const LEAP = 0.45;

/** The shape is larger than in the classic game, to hold the ship. */
export function layOutRing(size: Size, sides: number): Layout {
  const usual = layOut(size, sides);
  const grown = 1.12;
  return {
    ...usual,
    reach: usual.reach * grown,
    shapeSize: usual.shapeSize * grown,
    numberReach: usual.reach * grown - usual.fontSize * 0.68,
  };
}

/** Multiplication Defender, with the ship at the centre of the shape, and the comet throwing the numbers. */
export function createRing(scene: Scene, sides: readonly number[]): Foes {
  const { surface, run, particles } = scene;
  const shape = shapeDrawing(sides.length);
  let ring = layOutRing(scene.layout, sides.length);
  let turned = run.rotation;
  /** Counted in sides, clockwise from the top. */
  let cometPlace = run.cannon;
  let manned = run.cannon;
  let aimedAt = run.rotation;
  let flight = 0;
  let hurtFor = 0;
  const comet: Point = { x: 0, y: 0 };

  const cometSize = (): number => Math.round(Math.max(68, ring.cannonSize * 1.7));

  function drawComet(): void {
    const half = sides.length / 2;
    if (manned !== run.cannon && scene.tempo.allows('dash')) manned = run.cannon;
    // On a low field the comet stands beside its cannon, where the number does not hide it.
    const isCramped = cannonDistance(ring, manned) < ring.reach + ring.orbSize + cometSize() * 0.7;
    const home = manned + (isCramped ? 0.13 * sides.length : 0);
    cometPlace += (wrap(home - cometPlace + half, sides.length) - half) * pullOf(scene, 12);
    Object.assign(comet, pointAt(ring, cometPlace, cannonDistance(ring, cometPlace) - cometSize() * 0.3));
    const temper = (hurtFor -= scene.seconds) > 0 ? 'hurt' : run.turn?.misses ? 'laughing' : 'smug';
    const sprite = drawingSprite(surface, `comet/${temper}`, cometSize(), () =>
      guardianPortrait('comet', temper),
    );
    surface.stamp(sprite, comet.x, comet.y);
  }

  function drawShape(): void {
    const [x, y] = [ring.width / 2, ring.height / 2];
    // The shape's red corners flash as they pass. So it is seen to turn by one side at most, and in haste it jumps.
    if (run.rotation !== aimedAt)
      turned = run.rotation - (scene.tempo.allows('spin') ? Math.sign(run.rotation - aimedAt) : 0);
    aimedAt = run.rotation;
    turned = Math.abs(aimedAt - turned) < 0.02 ? aimedAt : lerp(turned, aimedAt, pullOf(scene, 22));
    const angle = angleOf(ring, turned);
    if (turned === aimedAt) return surface.stamp(shapeSprite(surface, ring), x, y);
    const paint = (context: CanvasRenderingContext2D): void => {
      context.rotate(angle);
      paintDrawing(context, shape, ring.shapeSize);
    };
    surface.paint(paint, x, y, ring.shapeSize + 2);
  }

  function discOf(side: number): string | null {
    const { turn } = run;
    if (turn?.deal.kind !== 'question') return null;
    if (!turn.isRevealed) return side === sideFacing(run) ? SUN : null;
    return turn.deal.problem.answer % side === 0 ? MINT : side === turn.given ? STEEL : null;
  }

  function drawOrb(number: number, threat: number): void {
    flight = lerp(flight, lerp(LEAP, 1, threat), pullOf(scene, 10));
    const near = ring.reach + ring.orbSize * 0.55;
    const distance = lerp(Math.max(near, cannonDistance(ring, run.cannon) - cometSize() * 0.3), near, flight);
    const dot = glowSprite(surface, SUN, Math.round(ring.orbSize * 0.22));
    for (let along = near; along < distance; along += ring.orbSize * 0.45) {
      const { x, y } = pointAt(ring, run.cannon, along - ring.orbSize * 0.25);
      surface.stamp(dot, x, y);
    }
    const { x, y } = pointAt(ring, run.cannon, distance);
    surface.stamp(orbSprite(surface, ring, number), x, y);
  }

  function strike(): void {
    const size = ring.orbSize * 0.26;
    hurtFor = HURT_SECONDS;
    particles.burst({ ...comet, colours: [SKY, CREAM], count: 8, size, speed: size * 18 });
  }

  return {
    front: () => comet,
    berth: () => ({ x: ring.width / 2, y: ring.height / 2, size: Math.round(ring.reach * 0.56) }),
    hit: (volley) =>
      Array.from({ length: volley }, (_, index) => ({ at: comet, strike: index ? () => {} : strike })),
    bystanders: (most) => (most > 0 ? [{ at: comet, strike }] : []),
    react(event) {
      if (event.type === 'dealt') flight = 0;
    },
    draw() {
      if (ring.width !== scene.layout.width || ring.height !== scene.layout.height)
        ring = layOutRing(scene.layout, sides.length);
      sides.forEach((_, cannon) => {
        const { x, y } = pointAt(ring, cannon, cannonDistance(ring, cannon));
        surface.stamp(cannonSprite(surface, ring, cannon, cannon === run.cannon), x, y);
      });
      drawComet();
      drawShape();
      const edge = pointAt(ring, run.cannon, ring.reach);
      if (run.turn) surface.stamp(shieldSprite(surface, ring, run.cannon), edge.x, edge.y);
    },
    drawNumbers() {
      sides.forEach((side, index) => {
        const { x, y } = pointAt(ring, index + turned, ring.numberReach);
        surface.stamp(numberSprite(surface, ring, side, discOf(side)), x, y);
      });
      if (run.turn?.deal.kind === 'question') drawOrb(run.turn.deal.problem.answer, run.turn.threat);
    },
  };
}
