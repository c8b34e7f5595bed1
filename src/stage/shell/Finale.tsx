import type { VNode } from 'preact';
import type { Drawing } from '../../art/drawing';
import { CORAL, MINT, PINK, SKY, SUN } from '../../art/palette';
import { starDrawing } from '../../art/scenery';
import { PAINTS, shipDrawing } from '../../art/ships';
import { cyclic } from '../../core/lists';
import { range } from '../../core/numbers';
import { current } from '../../storage/current';
import { reducedMotion } from '../../ui/preferences';
import { effects } from '../canvas/loop';
import { drawingSprite, paintDrawing } from '../canvas/paint';
import { createParticles } from '../canvas/particles';
import type { Surface } from '../canvas/surface';
import { useCanvas } from '../canvas/use-canvas';

const COLOURS = [SUN, MINT, CORAL, SKY, PINK, SUN];
const STAR_COUNT = 50;
const LAP_SECONDS = 4;
/** In radians. The ship moves too fast for finer turns to show. */
const HEADING_STEP = Math.PI / 20;
const TRAIL_LENGTH = 12;
const SHOWER_SECONDS = 12;
const FIREWORK_EVERY_SECONDS = 0.8;
/** A star looks the same after a fifth of a turn. */
const SPIN_FRAMES = 6;

/** The student's own ship flies laps of honour round the result, and spirals away at the end. */
function drawLap(surface: Surface, ship: Drawing, trim: Drawing, age: number): void {
  const { width, height } = surface;
  const size = Math.round(Math.min(width, height) * 0.14);

  const pointAt = (time: number) => {
    const angle = (2 * Math.PI * time) / LAP_SECONDS;
    const reach = 0.42 + Math.max(0, 0.5 - time) + Math.max(0, time - SHOWER_SECONDS);
    return { x: width * (0.5 + reach * Math.sin(angle)), y: height * (0.5 + reach * Math.cos(angle)) };
  };
  for (let back = TRAIL_LENGTH * effects.share; back >= 1; back--) {
    const { x, y } = pointAt(age - 0.04 - 0.035 * back);
    const across = size * 0.5 * (1 - back / (TRAIL_LENGTH + 3));
    surface.stamp(
      drawingSprite(surface, `trail/${back}`, across, () => starDrawing(cyclic(COLOURS, Math.round(back)))),
      x,
      y,
    );
  }
  const [here, next] = [pointAt(age), pointAt(age + 0.01)];
  const heading = Math.round(Math.atan2(next.x - here.x, here.y - next.y) / HEADING_STEP);
  const across = size * (trim.length > 0 ? 1.7 : 1.2);
  const sprite = surface.sprite(`ship/${heading}`, across, across, (context) => {
    context.rotate(heading * HEADING_STEP);
    paintDrawing(context, trim, size * 1.5);
    paintDrawing(context, ship, size);
  });
  surface.stamp(sprite, here.x, here.y);
}

function createConfetti(surface: Surface, trim: Drawing): (seconds: number) => boolean {
  const fireworks = createParticles(surface);
  const isStill = reducedMotion.peek();
  const ship = shipDrawing(current.peek().ship, cyclic(PAINTS, current.peek().paint));
  const stars = range(1, STAR_COUNT).map(() => ({
    x: Math.random(),
    y: Math.random() - (isStill ? 0 : 0.6),
  }));
  let age = 0;
  let nextFirework = 0;

  return (seconds) => {
    const { width, height } = surface;
    const unit = Math.min(width, height) / 100;
    age += seconds;
    if (age >= nextFirework && age < SHOWER_SECONDS) {
      nextFirework += FIREWORK_EVERY_SECONDS;
      const colours = [cyclic(COLOURS, Math.floor(age)), SUN];
      const x = width * (0.5 + (Math.random() < 0.5 ? -1 : 1) * (0.25 + 0.2 * Math.random()));
      fireworks.burst({
        x,
        y: height * 0.6 * Math.random(),
        colours,
        count: 20,
        size: 2.6 * unit,
        speed: 55 * unit,
        seconds: 1.2,
        stars: true,
      });
    }
    fireworks.draw(seconds);

    const shown = stars.slice(0, STAR_COUNT * effects.share);
    shown.forEach((star, index) => {
      const layer = index % 3;
      if (!isStill) star.y += (0.16 + 0.06 * layer) * seconds;
      if (star.y > 1.1 && age < SHOWER_SECONDS) star.y = -0.1;
      if (Math.abs(star.y - 0.5) > 0.55) return;
      const size = Math.round(Math.max(14, unit * (3.4 + 1.3 * layer)));
      const spin = Math.floor(age * 10 + index / COLOURS.length) % SPIN_FRAMES;
      // A colour keeps to one size, or there would be three times the sprites to paint.
      const colour = cyclic(COLOURS, index);
      const sprite = surface.sprite(`confetti/${colour}/${layer}/${spin}`, size + 4, size + 4, (context) => {
        context.rotate((spin * 2 * Math.PI) / 5 / SPIN_FRAMES);
        paintDrawing(context, starDrawing(colour), size);
      });
      surface.stamp(sprite, star.x * width + 3 * unit * Math.sin(1.6 * age + index), star.y * height);
    });
    if (!isStill) drawLap(surface, ship, trim, age);
    return !isStill && shown.some((star) => star.y <= 1.1);
  };
}

/** Star confetti and fireworks. It ends by itself, so that a result left open costs nothing. `trim` is the ship's parts. */
export function Finale({ level, trim = [] }: { level: number; trim?: Drawing }): VNode {
  return (
    <canvas
      ref={useCanvas(level, (surface) => createConfetti(surface, trim)).ref}
      class="finale"
      data-testid="finale"
      aria-hidden="true"
    />
  );
}
