import type { Mood } from '../../../art/aliens';
import { SUN } from '../../../art/palette';
import type { Point, Sprite } from '../../../stage/canvas/surface';
import { cornerSprite, signSprite } from '../../invaders/view/sprites';
import { meteorSprite } from '../../invaders/view/waves/meteors';
import { waveOf } from '../rules/readings';
import type { Turn } from '../rules/state';
import { laneWidth, laneX } from './layout';
import type { Scene, Target } from './scene';
import type { Flier, Swarm } from './swarm';

const CORNERS = [-1, 1];

export interface Carriers {
  /** Sends each to its lane. Call it before the swarm is drawn. */
  steer(): void;
  drawNumbers(): void;
  showSights(): void;
  placeOf(lane: number): Point | undefined;
  shoot(lane: number): Target | undefined;
}

/** The aliens that carry the choices. Each sign keeps to a lane of its own, so that no two can overlap. */
export function createCarriers(scene: Scene, swarm: Swarm): Carriers {
  const { surface, run } = scene;
  let lanes: (Flier | undefined)[] = [];
  let signs: Turn['choices'] = [];
  let made = 0;
  /** To a child who only taps, a framed number would look like a hint. */
  let hasSights = !matchMedia('(pointer: coarse)').matches;

  const meteor = (mood: Mood): Sprite => meteorSprite(surface, scene.layout, mood, scene.time);

  return {
    steer() {
      const { layout, time } = scene;
      const { turn } = run;
      if (!turn && !run.isEntering && !run.ending) return;
      const choices = turn?.choices ?? [];
      if (choices.length !== lanes.length) {
        for (const flier of lanes) if (flier) swarm.dismiss(flier);
        lanes = choices.map(() => undefined);
      }
      const isMeteor = run.place?.stage === 'approach' && waveOf(run) === 'meteors';
      choices.forEach((choice, lane) => {
        if (choice === null) return;
        const x = laneX(layout, choices.length, lane);
        const flier = (lanes[lane] ??= swarm.add({ x: layout.width - x, y: -layout.alien }, made++, 1));
        const bob = Math.round(Math.sin(time * 2 + lane * 1.3) * 1.6) * layout.alien * 0.02;
        flier.home = { x, y: layout.signY - layout.signHeight / 2 - layout.alien * 0.22 + bob };
        flier.rate = 13;
        flier.isAimedAt = hasSights && lane === run.aim;
        flier.body = isMeteor ? meteor : undefined;
      });
    },
    drawNumbers() {
      const { layout } = scene;
      // The signs stay up between two questions, since a row of them would flash if it went and came.
      if (run.turn || run.isEntering || run.ending) signs = run.turn?.choices ?? [];
      const signWidth = Math.min(laneWidth(layout, signs.length) - 6, layout.signHeight * 2.4);
      signs.forEach((choice, lane) => {
        if (choice === null) return;
        const x = laneX(layout, signs.length, lane);
        const sign = signSprite(surface, { signWidth, signHeight: layout.signHeight }, String(choice));
        surface.stamp(sign, x, layout.signY);
        if (!hasSights || lane !== run.aim) return;
        for (const across of CORNERS)
          for (const down of CORNERS)
            surface.stamp(
              cornerSprite(surface, layout, SUN, across, down),
              x + across * Math.min(signWidth / 2 - 1, layout.signHeight * 0.95),
              layout.signY + down * layout.signHeight * 0.52,
            );
      });
    },
    showSights: () => (hasSights = true),
    placeOf: (lane) => lanes[lane],
    shoot(lane) {
      const flier = lanes[lane];
      if (!flier) return undefined;
      lanes[lane] = undefined;
      signs = signs.map((choice, place) => (place === lane ? null : choice));
      return swarm.doom(flier);
    },
  };
}
