import { alienColour, alienDrawing, SPECIES_COUNT, type Mood } from '../../../art/aliens';
import { CREAM, SUN } from '../../../art/palette';
import { sortedBy } from '../../../core/lists';
import { lerp, range } from '../../../core/numbers';
import { drawingSprite } from '../../../stage/canvas/paint';
import type { Point, Sprite } from '../../../stage/canvas/surface';
import { holds } from '../rules/readings';
import { pullOf, type Scene, type Target } from './scene';

const ICE = '#c8f1ff';
const GLOAT_SECONDS = 1.2;

/** An alien that glides toward wherever it is sent. */
export interface Flier extends Point {
  readonly species: number;
  /** In aliens' widths. */
  scale: number;
  home: Point;
  /** How briskly it makes for its home. */
  rate: number;
  /** A doomed one holds still for the shot that is on its way. */
  fate: 'flying' | 'doomed' | 'fleeing' | 'gone';
  isAimedAt: boolean;
  /** Drawn in place of an alien. */
  body?: ((mood: Mood) => Sprite) | undefined;
}

export interface Swarm {
  add(from: Point, species: number, scale: number): Flier;
  /** Takes it out of its formation, to burst when a shot arrives. */
  doom(flier: Flier): Target;
  /** Sends it off the top of the field, or with none given all of them. */
  dismiss(flier?: Flier): void;
  gloat(): void;
  /** The usual sprites of every species, at one size. */
  posesAt(scale: number): (() => Sprite)[];
  draw(): void;
}

export function createSwarm(scene: Scene): Swarm {
  const { surface, particles, run } = scene;
  let fliers: Flier[] = [];
  let gloatFor = 0;

  function alienSprite(species: number, scale: number, mood: Mood, swing: -1 | 1, colour?: string): Sprite {
    const size = Math.round(scene.layout.alien * scale);
    return drawingSprite(
      surface,
      `alien/${species % SPECIES_COUNT}/${size}/${swing}/${mood}/${colour}`,
      size,
      () => alienDrawing(species, swing, mood, colour),
    );
  }

  function spriteOf({ species, scale, fate, isAimedAt, body }: Flier): Sprite {
    const mood = gloatFor > 0 ? 'cheeky' : isAimedAt || fate === 'doomed' ? 'startled' : 'idle';
    if (body) return body(mood);
    const isFrozen = holds(run, 'frost');
    const colour = isFrozen ? ICE : holds(run, 'gold') && scale >= 1 ? SUN : undefined;
    const swing = !isFrozen && mood === 'idle' && Math.floor(scene.time * 2.2) % 2 ? 1 : -1;
    return alienSprite(species, scale, mood, swing, colour);
  }

  function burst(flier: Flier): void {
    const { x, y, scale, species } = flier;
    const size = scene.layout.alien * scale;
    flier.fate = 'gone';
    const colours = [alienColour(species), CREAM];
    particles.burst({
      x,
      y,
      colours,
      count: scale >= 1 ? 10 : 4,
      size: scene.layout.alien * 0.2,
      speed: size * 5,
    });
  }

  function dismiss(flier: Flier): void {
    if (flier.fate !== 'flying') return;
    const { width, alien } = scene.layout;
    Object.assign(flier, { fate: 'fleeing', rate: 5, home: { x: 2 * flier.x - width / 2, y: -4 * alien } });
  }

  return {
    add(from, species, scale) {
      const flier: Flier = { ...from, species, scale, home: from, rate: 6, fate: 'flying', isAimedAt: false };
      // The large ones are drawn last, in front of the small.
      fliers = sortedBy([...fliers, flier], (each) => each.scale);
      return flier;
    },
    doom(flier) {
      flier.fate = 'doomed';
      return { at: flier, strike: () => burst(flier) };
    },
    dismiss: (flier) => (flier ? [flier] : fliers).forEach(dismiss),
    posesAt: (scale) =>
      range(0, SPECIES_COUNT - 1).flatMap((species) => [
        () => alienSprite(species, scale, 'idle', 1),
        () => alienSprite(species, scale, 'idle', -1),
        () => alienSprite(species, scale, 'startled', -1),
      ]),
    gloat: () => (gloatFor = GLOAT_SECONDS),
    draw() {
      gloatFor -= scene.seconds;
      fliers = fliers.filter(
        ({ fate, y }) => fate !== 'gone' && (fate !== 'fleeing' || y > -scene.layout.alien),
      );
      for (const flier of fliers) {
        const pull = flier.fate === 'doomed' ? 0 : pullOf(scene, flier.rate);
        flier.x = lerp(flier.x, flier.home.x, pull);
        flier.y = lerp(flier.y, flier.home.y, pull);
        if (flier.y > -scene.layout.alien) surface.stamp(spriteOf(flier), flier.x, flier.y);
      }
    },
  };
}
