import { questionText } from '../../../arithmetic/problem';
import { alienDrawing, type Mood } from '../../../art/aliens';
import { box } from '../../../art/drawing';
import { CORAL, NIGHT, SUN, VIOLET, WHITE } from '../../../art/palette';
import { FLAGSHIP } from '../../../art/voyage/flagship';
import { cyclic, itemAt } from '../../../core/lists';
import { clamp, lerp } from '../../../core/numbers';
import { paintDrawing, paintText } from '../../../stage/canvas/paint';
import type { Point, Sprite } from '../../../stage/canvas/surface';
import { cornerSprite } from '../../invaders/view/sprites';
import { isFlagship } from '../rules/readings';
import { createHorde, type Formation } from './horde';
import { floorOf, type Foes, type Scene, type Target } from './scene';
import type { Flier, Swarm } from './swarm';

/** Where one squad after another comes down, from -1 to 1 across the field. */
const LANES = [0, -0.8, 0.75, -0.3, 0.9, -0.9, 0.35];
/** How far down the room each squad in the queue waits. The first goes on from there to the ship. */
const DEPTHS = [0.5, 0.12];
const SCALES = [1.45, 0.9];
/** A flagship is this much wider than a squad's leader, and flies with no escort. */
const FLAGSHIP_WIDTH = 2;
/** The escorts' places round their leader, in aliens' widths: a V, a ring, and a snake behind it. */
const SHAPES: readonly ((index: number, time: number) => Point)[] = [
  (index) => ({ x: (index % 2 ? 1 : -1) * (index < 2 ? 0.9 : 1.4), y: index < 2 ? -0.2 : -0.65 }),
  (index, time) => ({
    x: 1.15 * Math.cos(time * 2 + (index * Math.PI) / 2),
    y: -0.2 + 0.7 * Math.sin(time * 2 + (index * Math.PI) / 2),
  }),
  (index, time) => ({ x: 0.9 * Math.sin(time * 2.4 - index), y: -0.75 - 0.3 * index }),
];
/** Two files loop round each other behind the squads, so that the sky is never empty. Closer files would flicker. */
const RESERVES: Formation = {
  count: 10,
  scale: 0.5,
  placeOf(index, time) {
    const [side, along] = [index < 5 ? 1 : -1, time * 1.2 - (index % 5) * 0.55];
    return { x: side * (0.5 + 0.38 * Math.cos(along)), y: 0.42 + 0.34 * Math.sin(along) };
  },
};
const ESCORTS = 4;
/** A raider hovers for this share of its time, so that its sum does not jerk back at each quick answer. */
const SETS_OUT_AT = 0.1;
const ALARM_AT = 0.7;
const CORNERS = [-1, 1];

interface Squad {
  readonly number: number;
  readonly leader: Flier;
  readonly escorts: Flier[];
}

/** It is dark, since a bright one that leapt from raider to raider would flash. */
function plateSprite({ surface, layout }: Scene, text: string, colour: string): Sprite {
  const height = layout.signHeight;
  const width = Math.min(4.6, 0.8 + 0.4 * text.length) * height;
  return surface.sprite(`plate/${text}/${colour}`, width + 4, height + 4, (context) => {
    const shape = new Path2D(box(-width / 2, -height / 2, width, height, height * 0.28));
    Object.assign(context, { fillStyle: NIGHT, strokeStyle: colour, lineWidth: 3 });
    context.fill(shape);
    context.stroke(shape);
    paintText(context, text, { size: height * 0.76, colour: WHITE, width: width - height * 0.4 });
  });
}

function flagshipSprite({ surface, layout }: Scene, scale: number, mood: Mood): Sprite {
  const width = Math.round(layout.alien * scale * FLAGSHIP_WIDTH);
  return surface.sprite(`flagship/${width}/${mood}`, width, width * 0.8, (context) => {
    context.translate(0, -width * 0.08);
    paintDrawing(context, alienDrawing(0, 1, mood), width * 0.32);
    context.translate(0, width * 0.08);
    paintDrawing(context, FLAGSHIP, width);
  });
}

/** The assault: squads keep coming, and the nearest one's leader carries the sum. */
export function createRaiders(scene: Scene, swarm: Swarm): Foes {
  const { surface, run } = scene;
  const squads: Squad[] = [];
  const reserves = createHorde(scene, swarm);
  const flagships = SCALES.map((scale) => (mood: Mood) => flagshipSprite(scene, scale, mood));
  let made = run.hits;

  function muster(): void {
    const { width, alien } = scene.layout;
    while (squads.length < DEPTHS.length) {
      const number = made++;
      const door = { x: (width / 2) * (1 - cyclic(LANES, number)), y: -alien * (1 + squads.length) };
      const escorts = Array.from({ length: isFlagship(run, squads.length) ? 0 : ESCORTS }, () =>
        swarm.add(door, number + 1, RESERVES.scale),
      );
      squads.push({ number, leader: swarm.add(door, number, 1), escorts });
    }
  }

  function steer({ number, leader, escorts }: Squad, rank: number): void {
    const { layout, ship, time } = scene;
    const threat = rank === 0 ? Math.max(0, (run.turn?.threat ?? 0) - SETS_OUT_AT) / (1 - SETS_OUT_AT) : 0;
    const sway = Math.sin(time * 1.3 + number * 2) * 0.2;
    const x =
      layout.width / 2 + (cyclic(LANES, number) * 0.8 + sway) * (layout.width / 2 - layout.alien * 1.1);
    const y = lerp(layout.alien * 0.4, floorOf(scene), itemAt(DEPTHS, rank));
    leader.scale = itemAt(SCALES, rank);
    leader.body = isFlagship(run, rank) ? flagships[rank] : undefined;
    leader.isAimedAt = rank === 0 && Boolean(run.turn?.entry.digits);
    leader.rate = rank === 0 ? 9 : 4;
    leader.home = { x: lerp(x, ship.x, threat ** 2), y: lerp(y, ship.y - ship.size * 1.7, threat) };
    const spread = layout.alien * (rank === 0 ? 1.1 : 0.75);
    escorts.forEach((escort, index) => {
      const place = cyclic(SHAPES, number)(index, time);
      escort.rate = leader.rate - 0.5 * index;
      escort.home = { x: leader.home.x + place.x * spread, y: leader.home.y + place.y * spread };
    });
  }

  /** A flagship goes up in a ring of stars. */
  function doom(flier: Flier): Target {
    const target = swarm.doom(flier);
    const { alien } = scene.layout;
    const ring = {
      colours: [SUN, VIOLET, CORAL],
      stars: true,
      count: 14,
      size: alien * 0.4,
      speed: alien * 5,
      radius: alien,
    };
    function strike(): void {
      target.strike();
      scene.particles.burst({ x: flier.x, y: flier.y, ...ring });
    }
    return flier.body ? { at: flier, strike } : target;
  }

  function front(): Flier {
    muster();
    return itemAt(squads, 0).leader;
  }

  return {
    front,
    ahead: () => [
      ...[RESERVES.scale, ...SCALES].flatMap((scale) => swarm.posesAt(scale)),
      ...flagships.map((flagship) => () => flagship('idle')),
    ],
    draw() {
      muster();
      squads.forEach(steer);
      reserves.steer(RESERVES);
    },
    drawNumbers() {
      const { layout } = scene;
      const { turn } = run;
      if (turn?.deal.kind !== 'question' || turn.deal.way !== 'typed' || turn.misses > 0) return;
      const { x, y, home, body } = front();
      const reach = layout.alien * (turn.entry.digits ? 0.62 : 0.76);
      const colour = turn.threat > ALARM_AT ? CORAL : SUN;
      for (const across of body ? [] : CORNERS)
        surface.stamp(cornerSprite(surface, layout, colour, across, -1), x + across * reach, y - reach);
      // The sum stands where its raider is bound, and so can be read at once, and never slides.
      const plate = plateSprite(scene, questionText(turn.deal.problem), colour);
      const margin = Math.min(layout.width / 2, layout.signHeight * 2.3);
      surface.stamp(
        plate,
        clamp(home.x, margin, layout.width - margin),
        home.y + layout.alien * (body ? 1.05 : 0.8),
      );
    },
    hit(volley) {
      muster();
      const squad = squads.splice(0, 1).flatMap(({ leader, escorts }) => [leader, ...escorts]);
      return [...squad.map(doom), ...reserves.take(volley - 1)];
    },
    bystanders: (most) => reserves.take(most),
    react(event) {
      if (event.type === 'typed' && event.digits && scene.tempo.allows('flinch'))
        front().y -= scene.layout.alien * 0.16;
      if (event.type !== 'breached') return;
      // The squad that got through flies off, and the next takes up its sum.
      for (const { leader, escorts } of squads.splice(0, 1))
        [leader, ...escorts].forEach((each) => swarm.dismiss(each));
    },
  };
}
