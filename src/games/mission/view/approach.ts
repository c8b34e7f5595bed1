import { alienDrawing } from '../../../art/aliens';
import { avatarDrawing } from '../../../art/avatars';
import { ORANGE, SKY } from '../../../art/palette';
import { lerp, range } from '../../../core/numbers';
import { drawingSprite } from '../../../stage/canvas/paint';
import type { Point, Sprite } from '../../../stage/canvas/surface';
import type { ApproachWave } from '../../../voyage/cast';
import { BOMB, BOMBER } from '../../invaders/view/waves/bombers';
import { drawShower } from '../../invaders/view/waves/meteors';
import { CAGE, PARACHUTE, saucerSprite } from '../../invaders/view/waves/rescue';
import { waveOf } from '../rules/readings';
import { WAVE_LENGTH } from '../rules/tuning';
import { createHorde, type Formation } from './horde';
import { createMenace } from './menace';
import { floorOf, type Foes, type Scene } from './scene';
import type { Swarm } from './swarm';

/** A quick child never sees a diver. */
const DIVES_AT = 0.2;
const FALL_SECONDS = 1.8;

const FORMATIONS: Record<ApproachWave, Formation> = {
  classic: {
    count: 12,
    scale: 0.66,
    placeOf: (index, time) => ({
      x: ((index % 6) - 2.5) * 0.27 + 0.05 * Math.round(3 * Math.sin(time)),
      y: index < 6 ? 0.3 : 0.72,
    }),
  },
  swoop: {
    count: 10,
    scale: 0.66,
    placeOf(index, time) {
      const along = time * 0.9 + index * 0.38 + (index < 5 ? 0 : Math.PI - 1.5);
      return { x: 0.85 * Math.sin(along), y: 0.52 + 0.34 * Math.sin(2 * along) };
    },
  },
  rescue: {
    count: 4,
    scale: 0.66,
    placeOf: (index) => ({ x: index % 2 ? 0.86 : -0.86, y: index < 2 ? 0.25 : 0.7 }),
  },
  meteors: {
    count: 6,
    scale: 0.66,
    placeOf: (index, time) => ({ x: (index - 2.5) * 0.32, y: 0.4 + 0.2 * Math.sin(time * 1.5 + index) }),
  },
  bombers: {
    count: 6,
    scale: 0.66,
    placeOf: (index, time) => ({
      x: 0.4 * Math.sin(time * 0.7) + (index % 2 ? 1 : -1) * (0.52 - 0.14 * Math.floor(index / 2)),
      y: 0.25 + 0.27 * Math.floor(index / 2),
    }),
  },
};

/** The waves on the way to the planet. What they drop and free goes on beside the sums, and holds nothing up. */
export function createApproach(scene: Scene, swarm: Swarm): Foes {
  const { surface, run } = scene;
  const menace = createMenace(scene, DIVES_AT);
  const horde = createHorde(scene, swarm);
  // These follow the strikes that are shown, since answers may come too fast for the sky to change with each.
  let [wave, hits] = [waveOf(run), run.hits];
  let falling: { friend: number; from: Point; age: number }[] = [];

  const room = (): number => floorOf(scene);
  const centre = (): Point => ({
    x: scene.layout.width * (wave === 'bombers' ? 0.5 + 0.2 * Math.sin(scene.time * 0.7) : 0.5),
    y: room() * 0.4,
  });
  const friendSize = (): number => Math.round(Math.min(room() * 0.34, scene.layout.width / 7.5));
  const cageAt = (index: number): Point => ({
    x: scene.layout.width / 2 + (index - (WAVE_LENGTH - 1) / 2) * friendSize() * 1.08,
    y: room() * 0.8,
  });
  const friendSprite = (friend: number): Sprite =>
    drawingSprite(surface, `friend/${friend}`, friendSize() * 0.85, () => avatarDrawing(friend));

  function drawRescue(): void {
    const [size, { x, y }] = [friendSize(), centre()];
    const freed = hits % WAVE_LENGTH;
    for (const index of range(freed, WAVE_LENGTH - 1)) {
      const cage = cageAt(index);
      surface.fill(`${SKY}88`, cage.x - 1, y, 2, cage.y - y - size / 2);
      surface.stamp(friendSprite(hits - freed + index), cage.x, cage.y);
      surface.stamp(
        drawingSprite(surface, 'cage', size, () => CAGE),
        cage.x,
        cage.y,
      );
    }
    surface.stamp(saucerSprite(surface, size * 3, !run.turn), x, y - size * 0.15);
  }

  function drawFalling(): void {
    const { ship, seconds, isStill } = scene;
    falling = falling.filter((each) => !isStill && (each.age += seconds / FALL_SECONDS) < 1);
    for (const { friend, from, age } of falling) {
      const [x, y] = [lerp(from.x, ship.x, age * age), lerp(from.y, ship.y, age)];
      const parachute = drawingSprite(surface, 'parachute', friendSize() * 1.2, () => PARACHUTE);
      surface.stamp(parachute, x - Math.sin(age * 9) * 4, y - friendSize() * 0.85);
      surface.stamp(friendSprite(friend), x, y);
    }
  }

  return {
    front: centre,
    bystanders: (most) => horde.take(most),
    draw() {
      const { layout } = scene;
      horde.steer(FORMATIONS[wave]);
      if (wave === 'rescue') drawRescue();
      if (wave === 'meteors') drawShower(surface, { ...layout, lineY: layout.height }, scene.time);
      const { x, y } = centre();
      const across = Math.round(Math.min(layout.alien * 2.8, room() * 1.5));
      if (wave === 'bombers')
        surface.stamp(
          drawingSprite(surface, 'bomber', across, () => BOMBER),
          x,
          y - across * 0.1,
        );
      drawFalling();
      menace.draw({ x, y }, () =>
        drawingSprite(surface, `menace/${wave}`, layout.alien * 0.75, () =>
          wave === 'bombers' ? BOMB : alienDrawing(0, 1, 'cheeky', ORANGE),
        ),
      );
    },
    hit(volley) {
      const isSum = run.turn?.deal.kind === 'question';
      if (wave === 'rescue' && isSum)
        falling.push({ friend: hits, from: cageAt(hits % WAVE_LENGTH), age: 0 });
      [wave, hits] = [waveOf(run), run.hits];
      return [...menace.shoot(), ...horde.take(volley - 1)];
    },
  };
}
