import { alienDrawing } from '../../../../art/aliens';
import { box, flat, line, oval, pair, solid, star, type Drawing } from '../../../../art/drawing';
import { CORAL, INK, ORANGE, SKY, STEEL, SUN, WHITE } from '../../../../art/palette';
import { itemAt } from '../../../../core/lists';
import { clamp, lerp } from '../../../../core/numbers';
import { playEffect } from '../../../../sound/effects';
import { announce } from '../../../../stage/announcer';
import { drawingSprite, paintDrawing } from '../../../../stage/canvas/paint';
import type { Sprite, Surface } from '../../../../stage/canvas/surface';
import { wavesText } from '../../../../text/waves';
import { ALL_COLUMNS, nearestColumn } from '../../rules/formation';
import type { Game } from '../../rules/state';
import { createBombersRules, RAID_SECONDS, type Raid } from '../../rules/waves/bombers';
import { flyingShips } from '../../rules/waves/squadron';
import type { WaveKind } from '../../waves';
import type { Layout } from '../layout';
import { createFlock, stageOf } from './flock';
import { LaneTarget } from './LaneTarget';
import { drawLane, laneX } from './props';

const BOMB: Drawing = [
  line('M58 26q6-16 20-12', 5, STEEL),
  solid(star(80, 14, 13, 7), SUN),
  { ...solid(oval(48, 60, 35), '#3b3470'), stroke: CORAL, width: 5 },
  flat(oval(36, 58, 7, 8), WHITE),
  flat(oval(60, 58, 7, 8), WHITE),
  flat(oval(37, 61, 3.5), INK),
  flat(oval(59, 61, 3.5), INK),
  line('M27 44l16 7M69 44l-16 7M39 78h18', 4, CORAL),
];
const DANGER: Drawing = [
  line('M22 22l56 56M78 22L22 78', 20, INK),
  line('M22 22l56 56M78 22L22 78', 12, CORAL),
];
const BOMBER: Drawing = [
  ...pair(
    solid('M44 46L3 40q-2 8 4 12l37 10z', ORANGE),
    solid(box(16, 44, 10, 18, 4), STEEL),
    line('M13 65h16', 1.5, WHITE),
    solid(oval(33, 63, 3.5), '#3b3470'),
  ),
  solid(oval(50, 55, 15, 12), CORAL),
  solid('M41 57h18l-3 6-3-4-3 4-3-4-3 4z', WHITE),
].map((shape) => ({ ...shape, width: 1.3 }));

function bomberSprite(surface: Surface, size: number): Sprite {
  return surface.sprite('bomber', size * 1.5, size * 0.8, (context) => {
    context.translate(0, -size * 0.15);
    paintDrawing(context, alienDrawing(4, 1, 'cheeky'), size * 0.36);
    paintDrawing(context, [{ ...flat(oval(50, 50, 46), `${SKY}44`), stroke: WHITE, width: 2 }], size * 0.46);
    context.translate(0, size * 0.17);
    paintDrawing(context, BOMBER, size * 1.48);
  });
}

function drawRaid(surface: Surface, game: Game, raid: Raid, layout: Layout, time: number): void {
  const stage = stageOf(layout, 0.5);
  if (game.rest > 0) {
    const share = 1 - game.rest / RAID_SECONDS;
    const bomb = drawingSprite(surface, 'bomb', layout.alien * 0.85, () => BOMB);
    const danger = drawingSprite(surface, 'danger', layout.ship * 0.6, () => DANGER);
    for (const column of raid.bombed) {
      const x = laneX(layout, column);
      surface.fill(
        `${CORAL}55`,
        x - layout.column / 2 + 1,
        layout.lineY,
        layout.column - 2,
        layout.height - layout.lineY,
      );
      surface.stamp(danger, x, layout.lineY - layout.ship * 0.85);
      surface.stamp(
        bomb,
        lerp(stage.x, x, clamp(share * 5, 0, 1)),
        lerp(stage.y, layout.shipY - layout.ship / 2, share ** 1.4),
      );
    }
    flyingShips(game).forEach(({ x }, index) => {
      if (raid.bombed.includes(nearestColumn(game, x)))
        drawLane(surface, layout, raid.gaps[index] ?? 0, x, time);
    });
  }
  surface.stamp(
    bomberSprite(surface, stage.size),
    stage.x + Math.sin(time * 0.9) * layout.width * 0.1,
    stage.y,
  );
}

export function createWave(): WaveKind {
  const raid: Raid = { bombed: [], gaps: [] };
  return {
    rules: createBombersRules(raid),
    createView: (surface, game, liveries, particles) =>
      createFlock(surface, game, liveries, {
        draw: (layout, time) => drawRaid(surface, game, raid, layout, time),
        react(event, layout) {
          if (event.type !== 'cue') return;
          const blast = { y: layout.shipY, size: layout.ship * 0.4, speed: layout.ship * 3, count: 9 };
          if (event.name === 'burst')
            for (const column of raid.bombed)
              particles.burst({ ...blast, x: laneX(layout, column), colours: [ORANGE, CORAL, SUN] });
          if (event.name === 'bombed') {
            const x = itemAt(game.ships, event.player ?? 0).x * layout.width;
            particles.burst({
              ...blast,
              x,
              radius: layout.ship / 2,
              speed: 20,
              seconds: 1.4,
              colours: [STEEL],
            });
          }
        },
      }),
    comment(game, event) {
      if (event.type !== 'cue') return;
      if (event.name === 'raid') playEffect('dive');
      if (event.name === 'raid' && !game.settings.calm) announce(wavesText().bombs);
      if (event.name === 'burst') playEffect('crash');
      if (event.name === 'bombed') announce(wavesText().bombed);
    },
    Twin: (props) => (
      <>
        {!props.game.settings.calm &&
          ALL_COLUMNS.filter((column) => !raid.bombed.includes(column)).map((column) => (
            <LaneTarget {...props} column={column} label={wavesText().dodge} />
          ))}
      </>
    ),
  };
}
