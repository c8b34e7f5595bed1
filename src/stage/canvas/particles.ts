import { flat, line, oval, star } from '../../art/drawing';
import { cyclic, itemAt } from '../../core/lists';
import { range } from '../../core/numbers';
import { reducedMotion } from '../../ui/preferences';
import { effects } from './loop';
import { drawingSprite, textSprite } from './paint';
import type { Sprite, Surface } from './surface';

const POOL_SIZE = 120;
/** Particles shrink through these sizes, since stamping is cheaper than scaling. */
const SHRINK = [1, 0.75, 0.5, 0.28];

/** A particle too small for its shape to show is a square, which is far cheaper. Its side is a share of its size. */
const SPECK = { share: 0.7, largest: 7 };

export interface Burst {
  readonly x: number;
  readonly y: number;
  readonly colours: readonly string[];
  readonly count: number;
  readonly size: number;
  /** Pixels a second. */
  readonly speed: number;
  readonly seconds?: number;
  /** Particles start this far from the middle. */
  readonly radius?: number;
  readonly stars?: boolean;
}

export interface Particles {
  burst(burst: Burst): void;
  /** A ring that spreads from a hit. */
  ripple(x: number, y: number, size: number, colour: string): void;
  /** A figure that floats up and fades. */
  rise(text: string, x: number, y: number, size: number, colour: string): void;
  draw(seconds: number): void;
}

/** Draws a particle at an age from 0 to 1. */
type Look = (x: number, y: number, age: number) => void;

export function createParticles(surface: Surface): Particles {
  const pool = range(1, POOL_SIZE).map(() => ({
    x: 0,
    y: 0,
    dx: 0,
    dy: 0,
    age: 1,
    seconds: 1,
    look: null as Look | null,
  }));
  let next = 0;

  function spawn(x: number, y: number, dx: number, dy: number, seconds: number, look: Look): void {
    Object.assign(cyclic(pool, next++), { x, y, dx, dy, age: 0, seconds, look });
  }

  /** Each size is painted when it is reached, which spares the busy frame of the hit itself. */
  function shrinking(spriteAt: (share: number) => Sprite): Look {
    const sprites: Sprite[] = [];
    return (x, y, age) => {
      const stage = Math.floor(age * SHRINK.length);
      // A sprite that the surface has dropped has no width.
      if (!sprites[stage]?.width) sprites[stage] = spriteAt(itemAt(SHRINK, stage));
      surface.stamp(itemAt(sprites, stage), x, y);
    };
  }

  function spark(colour: string, size: number, isStar: boolean): Look {
    const acrossAt = (share: number): number => Math.max(2, Math.round(size * share));
    const shaped = shrinking((share) =>
      drawingSprite(surface, `particle/${colour}/${acrossAt(share)}/${isStar}`, acrossAt(share), () => [
        flat(isStar ? star(50, 54, 52) : oval(50, 50, 48), colour),
      ]),
    );
    return (x, y, age) => {
      const across = acrossAt(itemAt(SHRINK, Math.floor(age * SHRINK.length))) * SPECK.share;
      if (across > SPECK.largest) shaped(x, y, age);
      else surface.fill(colour, x - across / 2, y - across / 2, across, across);
    };
  }

  return {
    burst({ x, y, colours, count, size, speed, seconds = 0.6, radius = 0, stars = false }) {
      const isStill = reducedMotion.peek();
      if (isStill && radius === 0) return;
      const looks = colours.map((colour) => spark(colour, size, stars));
      const total = Math.ceil(count * effects.share);
      const firstAngle = Math.random() * Math.PI;
      for (let index = 0; index < total; index++) {
        const angle = firstAngle + (2 * Math.PI * index) / total;
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        const pace = isStill ? 0 : speed * (0.45 + 0.55 * Math.random());
        const life = seconds * (0.7 + 0.3 * Math.random());
        spawn(x + radius * cos, y + radius * sin, pace * cos, pace * sin, life, cyclic(looks, index));
      }
    },
    ripple(x, y, size, colour) {
      if (reducedMotion.peek() || effects.share < 1) return;
      const ring = shrinking((share) =>
        drawingSprite(surface, `ripple/${colour}/${size}/${share}`, size * (1.28 - share * 0.8), () => [
          { ...line(oval(50, 50, 50 - 14 * share), 26 * share * share, colour), opacity: share },
        ]),
      );
      spawn(x, y, 0, 0, 0.24, ring);
    },
    rise(text, x, y, size, colour) {
      spawn(x, y, 0, reducedMotion.peek() ? 0 : -size * 3, 1.1, (atX, atY, age) =>
        surface.stamp(textSprite(surface, text, Math.round(size), colour), atX, atY, 4 - 4 * age),
      );
    },
    draw(seconds) {
      const drag = Math.exp(-2.4 * seconds);
      for (const particle of pool) {
        if (particle.age >= 1) continue;
        particle.age += seconds / particle.seconds;
        particle.x += (particle.dx *= drag) * seconds;
        particle.y += (particle.dy *= drag) * seconds;
        if (particle.age < 1) particle.look?.(particle.x, particle.y, particle.age);
      }
    },
  };
}
