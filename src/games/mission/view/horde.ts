import { range } from '../../../core/numbers';
import type { Point } from '../../../stage/canvas/surface';
import { floorOf, type Scene, type Target } from './scene';
import type { Flier, Swarm } from './swarm';

const RETURN_SECONDS = 0.5;
const FILE_GAP_SECONDS = 0.05;

export interface Formation {
  readonly count: number;
  /** In aliens' widths. */
  readonly scale: number;
  /** From -1 to 1 across the field, and from 0 to 1 down the foes' room. */
  placeOf(index: number, time: number): Point;
}

export interface Horde {
  /** Call it in each frame. A new formation sends the old one off. */
  steer(formation: Formation): void;
  /** Gives up to so many that are in sight to be shot. Others fly in to take their places. */
  take(most: number): Target[];
}

/** The small aliens that carry no number, and that a combo's extra shots and a star blast sweep away. */
export function createHorde(scene: Scene, swarm: Swarm): Horde {
  let flown: Formation | undefined;
  let ranks: { flier?: Flier | undefined; wait: number }[] = [];
  let species = scene.run.turns;

  return {
    steer(formation) {
      const { layout, time, seconds } = scene;
      if (formation !== flown) {
        for (const { flier } of ranks) if (flier) swarm.dismiss(flier);
        // The old one clears the sky first.
        const wait = flown ? RETURN_SECONDS * 1.5 : 0;
        ranks = range(1, formation.count).map((place) => ({ wait: wait + place * FILE_GAP_SECONDS }));
        flown = formation;
        species += 2;
      }
      ranks.forEach((rank, index) => {
        if (!rank.flier && (rank.wait -= seconds) > 0) return;
        const file = Number(2 * index >= formation.count);
        const door = { x: file ? -layout.alien : layout.width + layout.alien, y: floorOf(scene) * 0.8 };
        rank.flier ??= swarm.add(door, species + file, formation.scale);
        const { x, y } = formation.placeOf(index, time);
        rank.flier.home = { x: (layout.width / 2) * (1 + x), y: floorOf(scene) * y };
      });
    },
    take(most) {
      const standing = ranks.filter(({ flier }) => flier && flier.x > 0 && flier.x < scene.layout.width);
      const first = (3 * scene.run.turns) % Math.max(1, standing.length);
      return [...standing.slice(first), ...standing.slice(0, first)].slice(0, most).flatMap((rank, place) => {
        const { flier } = rank;
        Object.assign(rank, { flier: undefined, wait: RETURN_SECONDS + place * FILE_GAP_SECONDS });
        return flier ? swarm.doom(flier) : [];
      });
    },
  };
}
