import type { Mood } from '../../../../art/aliens';
import { ORANGE } from '../../../../art/palette';
import { itemAt } from '../../../../core/lists';
import { clamp, lerp } from '../../../../core/numbers';
import type { Point, Surface } from '../../../../stage/canvas/surface';
import { reducedMotion } from '../../../../ui/preferences';
import { alienX, frontOf } from '../../rules/formation';
import type { Alien, Game } from '../../rules/state';
import type { WaveView } from '../../waves';
import { diverY, rowY, type Layout } from '../layout';
import { alienSprite, diveFlameSprite, signSprite, tagSprite, type Livery } from '../sprites';

const GLOAT_SECONDS = 1.5;
/** A stride takes two frames, in each of which the whole formation is drawn. */
const HOP_WIDTHS_PER_SECOND = 0.56;
/** New signs go up one after another, so that no one frame has to paint them all. */
const SIGN_DELAY_SECONDS = 0.02;

/** How far aliens go toward their places in one frame: pixels across, and a share of the way down. */
interface Motion {
  readonly isStill: boolean;
  readonly reach: number;
  readonly pull: number;
}

function motionOver(seconds: number, width: number): Motion {
  if (reducedMotion.peek()) return { isStill: true, reach: Infinity, pull: 1 };
  return {
    isStill: false,
    reach: HOP_WIDTHS_PER_SECOND * width * seconds,
    pull: 1 - Math.exp(-11 * seconds),
  };
}

export function createClassicView(surface: Surface, game: Game, liveries: readonly Livery[]): WaveView {
  /** Where each alien is drawn: it hops toward its place, which moves in strides. */
  let places = new WeakMap<Alien, Point>();
  let placedIn: Layout | undefined;
  let time = 0;
  let gloatUntil = 0;

  function homeOf(alien: Alien, layout: Layout): Point {
    const y = alien.dive ? diverY(layout, alien.row, alien.dive) : rowY(layout, alien.row, game.depth);
    return { x: alienX(game, alien) * layout.width, y };
  }

  function settle(alien: Alien, layout: Layout, { reach, pull }: Motion): Point {
    const home = homeOf(alien, layout);
    let place = places.get(alien);
    if (!place) {
      place = { x: home.x, y: home.y - (pull > 0 ? layout.pitch * (3 + alien.column / 2) : 0) };
      places.set(alien, place);
    }
    place.x += clamp(home.x - place.x, -reach, reach);
    place.y = lerp(place.y, home.y, pull);
    return place;
  }

  const placeOf = (alien: Alien, layout: Layout): Point => places.get(alien) ?? homeOf(alien, layout);

  function moodOf(alien: Alien, isAimedAt: boolean): Mood {
    if (time < gloatUntil || game.outcome === 'lost') return 'cheeky';
    if (isAimedAt) return 'startled';
    if (alien.dive) return 'cheeky';
    return (time + alien.id * 1.37) % 4.5 < 0.14 ? 'blink' : 'idle';
  }

  function drawAlien(alien: Alien, layout: Layout, isAimedAt: boolean, motion: Motion): void {
    const { x, y } = settle(alien, layout, motion);
    const { dive } = alien;
    const beat = dive ? Math.floor(time * 3) : game.stride + alien.row;
    const swing = beat % 2 && !motion.isStill ? 1 : -1;
    const owner = dive && itemAt(liveries, dive.owner);
    const colour = owner ? (owner.tag ? owner.paint : ORANGE) : undefined;
    if (dive) surface.stamp(diveFlameSprite(surface, layout), x, y - layout.alien * 0.5);
    surface.stamp(alienSprite(surface, layout, alien.species, swing, moodOf(alien, isAimedAt), colour), x, y);
    if (owner?.tag)
      surface.stamp(tagSprite(surface, layout, owner.paint, owner.tag), x, y + layout.alien * 0.35);
  }

  return {
    placeOf,
    drawAliens(layout, aims, seconds) {
      if (layout !== placedIn) places = new WeakMap();
      placedIn = layout;
      time += seconds;
      const motion = motionOver(seconds, layout.width);
      for (const alien of game.aliens) drawAlien(alien, layout, aims.includes(alien), motion);
    },
    drawNumbers(layout) {
      for (const alien of game.aliens) {
        const isHiding = game.settings.recall && game.question && frontOf(game, alien.column) === alien;
        if (alien.choice === null && !isHiding) continue;
        if (game.question && game.question.age < SIGN_DELAY_SECONDS * (alien.column + 1)) continue;
        const { x, y } = placeOf(alien, layout);
        surface.stamp(signSprite(surface, layout, String(alien.choice ?? '?')), x, y + layout.signDrop);
      }
    },
    react(event) {
      if (event.type === 'answered' && !event.attempt.correct) gloatUntil = time + GLOAT_SECONDS;
    },
  };
}
