import { FIGURES } from '../../../art/guardians/figures';
import { CORAL } from '../../../art/palette';
import { clamp, lerp } from '../../../core/numbers';
import { drawingSprite } from '../../../stage/canvas/paint';
import type { Point, Surface } from '../../../stage/canvas/surface';
import { nearestColumn } from '../rules/formation';
import type { Fight } from '../rules/guardians/fight';
import type { Game } from '../rules/state';
import { flyingShips } from '../rules/waves/squadron';
import type { Layout } from '../view/layout';
import { drawDanger, drawLane, laneX } from '../view/waves/props';
import { BALL_ARRIVES_AT, shareOf } from './giant';
import { BALL } from './sprites';

/** Each missile has two more behind it, so that a column reads as a stream. */
const TRAIL = [0.16, 0.08, 0];

/** What the guardian throws from `mouth`, and where the ships should be when it lands. */
export function drawAttack(
  surface: Surface,
  game: Game,
  fight: Fight,
  layout: Layout,
  mouth: Point,
  time: number,
): void {
  const { attack, name } = fight;
  const landingY = layout.shipY - layout.ship * 0.6;
  const ball = () => drawingSprite(surface, 'ball', layout.alien * 0.9, () => BALL);
  const back = (shareOf(game, fight, 'rebound') ?? 1) / BALL_ARRIVES_AT;
  if (back < 1)
    for (const column of fight.returned)
      surface.stamp(ball(), lerp(laneX(layout, column), mouth.x, back), lerp(landingY, mouth.y, back));

  const share = shareOf(game, fight, 'attack');
  if (share === null || !attack) return;
  const isBall = attack.kind === 'ball';
  flyingShips(game).forEach(({ x }, index) => {
    if (isBall || attack.columns.includes(nearestColumn(game, x)))
      drawLane(surface, layout, attack.goals[index] ?? 0, x, time);
  });
  const missile = isBall
    ? ball()
    : drawingSprite(surface, `${name}/missile`, layout.alien * 0.8, () => FIGURES[name].missile);
  for (const column of attack.columns) {
    const x = laneX(layout, column);
    if (!isBall) {
      surface.fill(`${CORAL}2a`, x - layout.column * 0.3, 0, layout.column * 0.6, layout.lineY);
      drawDanger(surface, layout, column);
    }
    for (const lag of isBall ? [0] : TRAIL) {
      const flown = share - lag;
      if (flown > 0)
        surface.stamp(
          missile,
          lerp(mouth.x, x, clamp(flown * 3.5, 0, 1)),
          lerp(mouth.y, landingY, flown ** 1.5),
          1 - 4 * lag,
        );
    }
  }
}
