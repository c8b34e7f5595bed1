import { SUN } from '../../../art/palette';
import { itemAt } from '../../../core/lists';
import { clamp, lerp } from '../../../core/numbers';
import type { Point, Surface } from '../../../stage/canvas/surface';
import { reducedMotion } from '../../../ui/preferences';
import type { Alien, Game, Ship } from '../rules/state';
import type { Layout } from './layout';
import { boltSprite, cornerSprite, flameSprite, shipSprite, type Livery } from './sprites';

/** The players' side of the picture: each ship, its sights and its shot. */
export interface Fleet {
  draw(layout: Layout, aims: readonly (Alien | null)[], seconds: number): void;
  recoil(player: number): void;
}

const CORNERS = [-1, 1];

export function createFleet(
  surface: Surface,
  game: Game,
  liveries: readonly Livery[],
  placeOf: (alien: Alien) => Point,
): Fleet {
  const isDuo = game.ships.length > 1;
  const poses = game.ships.map(({ x }) => ({ x, bank: 0, recoil: 0 }));
  const paintOf = (player: number): string => itemAt(liveries, player).paint;

  function drawAim(layout: Layout, { player }: Ship, aim: Alien): void {
    const place = placeOf(aim);
    const width = aim.sum ? layout.sumWidth : layout.signWidth;
    const colour = isDuo ? paintOf(player) : SUN;
    const inset = layout.alien * (0.08 + 0.09 * player);
    const bottom = place.y + layout.signDrop + layout.signHeight / 2;
    for (const across of CORNERS) {
      for (const down of CORNERS) {
        const y = down > 0 ? bottom + layout.alien * 0.1 - inset : place.y - layout.alien * 0.45 + inset;
        const cornerX = place.x + across * (width / 2 + layout.alien * 0.08 - inset);
        surface.stamp(cornerSprite(surface, layout, colour, across, down), cornerX, y);
      }
    }
    surface.fill(`${colour}55`, place.x - 1, bottom, 2, Math.max(0, layout.lineY - bottom));
  }

  function drawShip(layout: Layout, ship: Ship, seconds: number): void {
    const pose = itemAt(poses, ship.player);
    const speed = seconds > 0 ? (ship.x - pose.x) / seconds : 0;
    pose.x = ship.x;
    pose.bank = lerp(pose.bank, clamp(speed * 3.5, -2, 2), 1 - Math.exp(-14 * seconds));
    pose.recoil *= Math.exp(-10 * seconds);
    // Two ships under one alien make room for each other.
    const gap = isDuo ? (ship.x - itemAt(game.ships, 1 - ship.player).x) * layout.width : Infinity;
    const x =
      ship.x * layout.width +
      (ship.player === 0 ? 0.5 : -0.5) * Math.max(0, layout.ship * 0.7 - Math.abs(gap));
    const y = layout.shipY + pose.recoil * layout.ship;
    const livery = itemAt(liveries, ship.player);
    const flicker = reducedMotion.peek() ? 0 : Math.floor(game.seconds * 12) % 3;
    if (ship.slowed === 0)
      surface.stamp(
        flameSprite(surface, layout, flicker),
        x - pose.bank * layout.ship * 0.05,
        y + layout.ship * 0.5,
      );
    surface.stamp(shipSprite(surface, layout, livery, Math.round(pose.bank), ship.slowed > 0), x, y);
  }

  function drawShot(layout: Layout, { shot, player }: Ship): void {
    if (!shot) return;
    const fromX = shot.fromX * layout.width;
    const to = shot.target ? placeOf(shot.target) : { x: fromX, y: 0 };
    for (const share of [0.4, 0.6, 0.8, 1]) {
      const progress = Math.max(0, shot.progress - (1 - share) * 0.4);
      const y = lerp(layout.shipY - layout.ship / 2, to.y + layout.signDrop, progress);
      surface.stamp(boltSprite(surface, layout, paintOf(player), share), lerp(fromX, to.x, progress), y);
    }
  }

  return {
    draw(layout, aims, seconds) {
      for (const ship of game.ships) {
        const aim = aims[ship.player];
        if (aim) drawAim(layout, ship, aim);
        if (ship.lives > 0) drawShip(layout, ship, seconds);
        drawShot(layout, ship);
      }
    },
    recoil: (player) => (itemAt(poses, player).recoil = 0.14),
  };
}
