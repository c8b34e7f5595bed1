import { sortedBy } from '../../core/lists';
import { damageBetween, overlaps, type Patch } from './damage';

export interface Point {
  x: number;
  y: number;
}

export type Sprite = HTMLCanvasElement;

type Painter = (context: CanvasRenderingContext2D) => void;
type Look = Sprite | string | Painter;

const LARGEST_PIXEL_RATIO = 2;
/** Sprites are limited, because new numbers make new ones for as long as a round lasts. */
const MOST_SPRITES = 300;
/** Past that, only so many of the last used are kept, since painting them all again at once would drop frames. */
const KEPT_SPRITES = 200;

/** An opaque canvas measured in CSS pixels. Each frame lists all that it shows, and only what changed is drawn. */
export interface Surface {
  width: number;
  height: number;
  /** Paints what lies behind everything, from the top left. Sprites are dropped, and painted again as needed. */
  reset(width: number, height: number, paintBackdrop?: Painter): void;
  /** A sprite, painted once about its middle and then cached. `key` must tell it from every other. */
  sprite(key: string, width: number, height: number, paint: Painter): Sprite;
  /** Makes one large sprite that keeps still part of the backdrop, until another or none is given. */
  settle(sprite: Sprite | null, x: number, y: number): void;
  /** Draws a sprite centred, on whole pixels and unscaled, which is cheap. */
  stamp(sprite: Sprite, x: number, y: number, alpha?: number): void;
  /** Paints something that turns, as a turned sprite costs more. Give a new `paint` each frame, within `size`. */
  paint(paint: Painter, x: number, y: number, size: number): void;
  fill(colour: string, x: number, y: number, width: number, height: number): void;
  /** Ends the frame. */
  present(): void;
}

function contextOf(canvas: HTMLCanvasElement, alpha: boolean): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { alpha });
  if (!context) throw new Error('This browser gave no 2D canvas');
  context.lineCap = context.lineJoin = 'round';
  return context;
}

export function createSurface(canvas: HTMLCanvasElement): Surface {
  const sprites = new Map<string, { readonly sprite: Sprite; usedIn: number }>();
  let frames = 0;
  let context = contextOf(canvas, false);
  let sky = document.createElement('canvas');
  /** The sky, or a copy with the settled sprite on it. */
  let backdrop = sky;
  let settled: Sprite | null = null;
  let ratio = 1;
  let marks: Patch<Look>[] = [];
  /** Null until the first frame on a new backdrop. */
  let shown: Patch<Look>[] | null = null;

  function brushFor(
    sheet: HTMLCanvasElement,
    width: number,
    height: number,
    alpha: boolean,
  ): CanvasRenderingContext2D {
    sheet.width = Math.max(1, Math.round(width * ratio));
    sheet.height = Math.max(1, Math.round(height * ratio));
    return contextOf(sheet, alpha);
  }

  function dropSprites(kept: number): void {
    for (const [key, { sprite }] of sortedBy([...sprites], ([, { usedIn }]) => -usedIn).slice(kept)) {
      // Safari frees a canvas's memory late, unless it is emptied.
      sprite.width = 0;
      sprites.delete(key);
    }
  }

  /** Adds a patch to the frame. `x` and `y` are its middle, and the size is in device pixels. */
  function mark(look: Look, x: number, y: number, width: number, height: number, alpha = 1): void {
    const left = Math.round(x * ratio - width / 2);
    const top = Math.round(y * ratio - height / 2);
    marks.push({ look, left, top, right: left + width, bottom: top + height, alpha });
  }

  function draw({ look, left, top, right, bottom, alpha }: Patch<Look>): void {
    if (alpha < 1) context.globalAlpha = Math.max(0, alpha);
    if (typeof look === 'object') context.drawImage(look, left, top);
    else if (typeof look === 'string') {
      context.fillStyle = look;
      context.fillRect(left, top, right - left, bottom - top);
    } else {
      context.save();
      context.setTransform(ratio, 0, 0, ratio, (left + right) / 2, (top + bottom) / 2);
      look(context);
      context.restore();
    }
    if (alpha < 1) context.globalAlpha = 1;
  }

  const surface: Surface = {
    width: 0,
    height: 0,
    reset(width, height, paintBackdrop) {
      Object.assign(surface, { width, height });
      ratio = Math.min(devicePixelRatio, LARGEST_PIXEL_RATIO);
      dropSprites(0);
      // Make a new sky, since the old one may have lost its context too.
      sky.width = backdrop.width = 0;
      sky = backdrop = document.createElement('canvas');
      settled = null;
      context = brushFor(canvas, width, height, false);
      const brush = brushFor(sky, width, height, false);
      // Not every browser can make a canvas opaque, and only an opaque backdrop wipes out the last frame.
      brush.fillRect(0, 0, sky.width, sky.height);
      brush.scale(ratio, ratio);
      paintBackdrop?.(brush);
      shown = null;
    },
    sprite(key, width, height, paint) {
      const kept = sprites.get(key);
      if (kept) {
        kept.usedIn = frames;
        return kept.sprite;
      }
      const sprite = document.createElement('canvas');
      const brush = brushFor(sprite, width, height, true);
      brush.setTransform(ratio, 0, 0, ratio, sprite.width / 2, sprite.height / 2);
      paint(brush);
      sprites.set(key, { sprite, usedIn: frames });
      return sprite;
    },
    settle(sprite, x, y) {
      if (sprite === settled) return;
      if (backdrop !== sky) backdrop.width = 0;
      [settled, shown, backdrop] = [sprite, null, sprite ? document.createElement('canvas') : sky];
      if (!sprite) return;
      const brush = brushFor(backdrop, surface.width, surface.height, false);
      brush.drawImage(sky, 0, 0);
      brush.drawImage(
        sprite,
        Math.round(x * ratio - sprite.width / 2),
        Math.round(y * ratio - sprite.height / 2),
      );
    },
    stamp: (sprite, x, y, alpha = 1) => mark(sprite, x, y, sprite.width, sprite.height, Math.min(1, alpha)),
    paint: (paint, x, y, size) => mark(paint, x, y, Math.ceil(size * ratio), Math.ceil(size * ratio)),
    fill: (colour, x, y, width, height) =>
      mark(colour, x + width / 2, y + height / 2, Math.round(width * ratio), Math.round(height * ratio)),
    present() {
      const boxes = shown && damageBetween(shown, marks);
      if (!boxes) {
        context.drawImage(backdrop, 0, 0);
        marks.forEach(draw);
      }
      // Whole images under a clip are copied faster than parts of them.
      for (const box of boxes ?? []) {
        context.save();
        context.beginPath();
        context.rect(box.left, box.top, box.right - box.left, box.bottom - box.top);
        context.clip();
        context.drawImage(backdrop, 0, 0);
        for (const each of marks) if (overlaps(each, box)) draw(each);
        context.restore();
      }
      [shown, marks] = [marks, []];
      frames++;
      if (sprites.size > MOST_SPRITES) dropSprites(KEPT_SPRITES);
    },
  };
  return surface;
}
