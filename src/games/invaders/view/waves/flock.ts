import type { Mood } from '../../../../art/aliens';
import { ORANGE } from '../../../../art/palette';
import { itemAt } from '../../../../core/lists';
import { clamp, lerp } from '../../../../core/numbers';
import type { Point, Sprite, Surface } from '../../../../stage/canvas/surface';
import { reducedMotion } from '../../../../ui/preferences';
import { labelOf } from '../../readings';
import { alienX, frontOf } from '../../rules/formation';
import type { Alien, Game } from '../../rules/state';
import type { WaveView } from '../../waves';
import { diverY, rowY, spotPlace, type Layout } from '../layout';
import { alienSprite, diveFlameSprite, signSprite, tagSprite, type Livery } from '../sprites';

const GLOAT_SECONDS = 1.5;
const FLEE_SECONDS = 0.5;
/** Those with a number are in place before a shot can be fired. The others take their time. */
const ENTRY_SECONDS = { carrier: 0.45, plain: 1.3 };

const SIGN_UP_AT = 0.8;

interface Flier extends Point {
  /** From 0, unseen, to 1, in its place. */
  entry: number;
  alpha?: number;
  sprite?: Sprite;
}

/** What a wave adds to its flock, or does in its own way. */
export interface Scene {
  /** Behind the aliens. `time` stands still when motion is reduced. */
  draw?(layout: Layout, time: number, seconds: number): void;
  /** Over everything but the aliens' signs. */
  drawOver?(layout: Layout): void;
  /** In place of an alien's body. */
  body?(alien: Alien, layout: Layout, mood: Mood, time: number): Sprite;
  /** Where an alien comes from, if it does not fade in beside its place. */
  door?(alien: Alien, layout: Layout): Point;
  react?: WaveView['react'];
}

/** The place of a wave's set piece: the middle of the room above its squadron, and that room's height. */
export function stageOf(layout: Layout, above: number): Point & { size: number } {
  const room = spotPlace(layout, { x: 0.5, y: above }).y - layout.alien * 0.5;
  return { x: layout.width / 2, y: room / 2, size: Math.round(Math.min(room, layout.width * 0.45)) };
}

/** Draws aliens that fly in along curves to their spots, and flee when their problem is over. */
export function createFlock(
  surface: Surface,
  game: Game,
  liveries: readonly Livery[],
  scene: Scene,
): WaveView {
  const fliers = new Map<Alien, Flier>();
  let fleeing: Flier[] = [];
  let time = 0;
  let gloatUntil = 0;

  function homeOf(alien: Alien, layout: Layout): Point {
    const x = alienX(game, alien) * layout.width;
    const y = alien.spot ? spotPlace(layout, alien.spot, game.depth).y : rowY(layout, alien.row, game.depth);
    return { x, y: alien.dive ? diverY(layout, alien.row, alien.dive) : y };
  }

  const placeOf = (alien: Alien, layout: Layout): Point => fliers.get(alien) ?? homeOf(alien, layout);

  function fly(alien: Alien, layout: Layout, seconds: number): Flier {
    const home = homeOf(alien, layout);
    const flier = fliers.get(alien) ?? { ...home, entry: alien.choice === null ? -0.05 * alien.column : 0 };
    fliers.set(alien, flier);
    if (reducedMotion.peek()) return Object.assign(flier, home, { entry: 1, alpha: 1 });
    if (flier.entry >= 1) {
      const pull = 1 - Math.exp(-14 * seconds);
      return Object.assign(flier, { x: lerp(flier.x, home.x, pull), y: lerp(flier.y, home.y, pull) });
    }
    flier.entry += seconds / ENTRY_SECONDS[alien.choice === null ? 'plain' : 'carrier'];
    const share = 1 - (1 - clamp(flier.entry, 0, 1)) ** 2;
    const door = scene.door?.(alien, layout);
    // Each swings in from close by. A flock that crossed the field would pass over the same places, and flash.
    const outward = (2 * home.x) / layout.width - 1;
    const from = door ?? { x: home.x + outward * layout.alien * 2.5, y: home.y - layout.alien };
    const dip = door ? 0 : Math.sin(Math.PI * share) * layout.alien * 0.6;
    flier.alpha = door ? 1 : 2 * share;
    return Object.assign(flier, { x: lerp(from.x, home.x, share), y: lerp(from.y, home.y, share) + dip });
  }

  function moodOf(alien: Alien, isAimedAt: boolean): Mood {
    if (time < gloatUntil || game.outcome === 'lost') return 'cheeky';
    return isAimedAt ? 'startled' : alien.dive ? 'cheeky' : 'idle';
  }

  function drawAlien(alien: Alien, flier: Flier, layout: Layout, mood: Mood, clock: number): void {
    const { x, y } = flier;
    const owner = alien.dive && itemAt(liveries, alien.dive.owner);
    const colour = owner ? (owner.tag ? owner.paint : ORANGE) : undefined;
    const swing = Math.floor(clock * 1.5 + alien.column / 6) % 2 ? 1 : -1;
    flier.sprite =
      scene.body?.(alien, layout, mood, clock) ??
      alienSprite(surface, layout, alien.species, swing, mood, colour);
    if (owner) surface.stamp(diveFlameSprite(surface, layout), x, y - layout.alien * 0.5);
    surface.stamp(flier.sprite, x, y, flier.alpha);
    if (owner?.tag)
      surface.stamp(tagSprite(surface, layout, owner.paint, owner.tag), x, y + layout.alien * 0.35);
  }

  function drawFleeing(layout: Layout, seconds: number): void {
    for (const [alien, flier] of fliers) {
      if (game.aliens.includes(alien)) continue;
      fliers.delete(alien);
      if (!reducedMotion.peek()) fleeing.push({ ...flier, entry: 1 });
    }
    fleeing = fleeing.filter((flier) => (flier.entry -= seconds / FLEE_SECONDS) > 0);
    for (const { x, y, entry, sprite } of fleeing) {
      const away = (1 - entry) ** 2 * layout.width * Math.sign(x - layout.width / 2);
      // A sprite that the surface has dropped has no width.
      if (sprite?.width) surface.stamp(sprite, x + away, y - Math.abs(away) / 3, entry);
    }
  }

  return {
    placeOf,
    drawAliens(layout, aims, seconds) {
      time += seconds;
      const clock = reducedMotion.peek() ? 0 : time;
      if (isUnderWay(game)) scene.draw?.(layout, clock, seconds);
      drawFleeing(layout, seconds);
      for (const alien of game.aliens)
        drawAlien(alien, fly(alien, layout, seconds), layout, moodOf(alien, aims.includes(alien)), clock);
    },
    drawNumbers(layout) {
      if (isUnderWay(game)) scene.drawOver?.(layout);
      for (const alien of game.aliens) {
        const isHiding = game.question?.isTyped && frontOf(game, alien.column) === alien;
        const label = isHiding ? '?' : labelOf(alien);
        // Paths may cross on the way in, so a sign goes up only once its alien is nearly home.
        if (label === undefined || (fliers.get(alien)?.entry ?? 1) < SIGN_UP_AT) continue;
        const { x, y } = placeOf(alien, layout);
        const widest = alien.sum ? layout.sumWidth : layout.signWidth;
        surface.stamp(signSprite(surface, layout, label, widest), x, y + layout.signDrop);
      }
    },
    react(event, layout) {
      scene.react?.(event, layout);
      if (event.type === 'answered' && !event.attempt.correct) gloatUntil = time + GLOAT_SECONDS;
      // What is destroyed does not flee.
      const gone = (event.type === 'destroyed' || event.type === 'landed') && fliers.get(event.alien);
      if (gone) gone.sprite = undefined;
      if (event.type === 'waveWon') for (const flier of fliers.values()) flier.sprite = undefined;
    },
  };
}

/** A wave's set piece is on the field from its first question until it is won. */
const isUnderWay = ({ question, rest, outcome }: Game): boolean =>
  question !== null || rest > 0 || outcome === 'lost';
