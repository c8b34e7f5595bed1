import { COMET_COLOURS, COMET_FACE, COMET_TAIL, cometDrawing } from '../../../art/guardians/comet';
import { hasPupils, wholeFace, type Temper } from '../../../art/guardians/face';
import { FIGURES } from '../../../art/guardians/figures';
import { CREAM, SKY, SUN } from '../../../art/palette';
import { itemAt } from '../../../core/lists';
import { range } from '../../../core/numbers';
import { drawingSprite } from '../../../stage/canvas/paint';
import type { Point, Sprite } from '../../../stage/canvas/surface';
import type { GuardianName } from '../../../voyage/cast';
import { partsOf, type Part } from '../../invaders/guardians/sprites';
import { BANG, CONFETTI } from '../../invaders/view/waves/props';
import { strengthOf } from '../rules/readings';
import { createGate } from './gate';
import { createMenace } from './menace';
import { floorOf, type Foes, type Scene, type Target } from './scene';

/** It moves at a cartoon's rate, so that most frames need not draw anything so large. */
const IDLE_RATE = 5;
const LARGEST = 480;
/** It throws as soon as it has got over the last hit, so that every answer shoots something down. */
const THROWS_AT = 0.07;
const ARMOUR = 3;
/** It keeps below the bar that shows its strength. */
const TOP = 22;
const SECONDS = { arrival: 0.5, hurt: 0.6, gloat: 1.2, armourOff: 0.6, fall: 1.5, retreat: 1.5 };
/** Blasts come less than three times a second, to be safe from flashing. */
const BLAST_EVERY_SECONDS = 0.4;
const TEMPERS: readonly Temper[] = ['smug', 'angry', 'hurt'];
const SIDES = [-1, 1];

/** The planet's guardian, in the open or behind its gate. */
export function createGuardian(scene: Scene, name: GuardianName): Foes {
  const { surface, run, particles } = scene;
  const figure = name === 'comet' ? undefined : FIGURES[name];
  const gate = run.hasGate ? createGate(scene) : undefined;
  const menace = createMenace(scene, THROWS_AT);
  const armourLostByNow = (): number =>
    gate && !run.siege.isWon ? 0 : Math.min(ARMOUR, Math.floor((ARMOUR + 1) * (1 - strengthOf(run))));
  const stance = { x: 0, y: 0, size: 0 };
  let armourLost = armourLostByNow();
  let age = run.isEntering ? 0 : SECONDS.arrival;
  const since = { hurt: Infinity, gloat: Infinity, armourOff: Infinity, blast: Infinity, ending: 0 };

  const isFalling = (): boolean => run.ending === 'beaten' && since.ending < SECONDS.fall;
  const isFriend = (): boolean => (run.ending === 'beaten' || run.ending === 'friend') && !isFalling();
  const spot = (angle: number, reach: number): Point => ({
    x: stance.x + stance.size * reach * Math.cos(angle),
    y: stance.y + stance.size * (0.08 + 0.6 * reach * Math.sin(angle)),
  });

  function temperOf(): Temper {
    if (isFriend()) return 'friendly';
    if (since.hurt < SECONDS.hurt || isFalling()) return 'hurt';
    if (run.ending) return 'dizzy';
    if (since.gloat < SECONDS.gloat || run.isEntering) return 'laughing';
    return strengthOf(run) < 0.5 ? 'angry' : 'smug';
  }

  function takeStance(beat: number): void {
    const { layout, isStill } = scene;
    const room = floorOf(scene) - TOP;
    const size = Math.round(
      Math.min(layout.width * 0.95, room * (gate ? 1.05 : 1.15), LARGEST) * (figure ? 1 : 0.75),
    );
    const roam = Math.max(size * 0.02, gate ? 0 : (layout.width - size * 1.3) * 0.25);
    const reel = since.hurt < SECONDS.hurt / 2 && !isStill ? 0.03 : 0;
    stance.size = size;
    stance.x = layout.width / 2 + Math.sin(beat * 0.6) * roam;
    stance.y = TOP + room * (gate ? 0.42 : 0.46) + size * (Math.sin(beat * 1.9) * 0.012 - reel);
  }

  /** It fades in and out, since so large a drawing would flicker if it slid across the field. */
  function presence(): number {
    return Math.min(
      1,
      age / SECONDS.arrival,
      run.ending === 'retreats' ? 1.5 - since.ending / SECONDS.retreat : 1,
    );
  }

  function drawBody(beat: number): void {
    const temper = temperOf();
    const { size } = stance;
    if (name === 'comet') {
      const colour = itemAt(COMET_COLOURS, armourLost);
      const body = drawingSprite(surface, `comet/${colour}/${size}`, size, () => [
        ...COMET_TAIL,
        ...cometDrawing(colour),
      ]);
      const face = drawingSprite(surface, `comet-face/${temper}/${size}`, size, () =>
        wholeFace(COMET_FACE, temper),
      );
      for (const sprite of [body, face]) surface.stamp(sprite, stance.x, stance.y, presence());
      return;
    }
    const parts = partsOf(surface, name, size);
    const put = ({ sprite, offset }: Part, dx = 0, dy = 0, alpha = presence()): void =>
      surface.stamp(sprite, stance.x + offset.x + dx, stance.y + offset.y + dy, alpha);
    const isRaised = temper === 'hurt' || temper === 'laughing';
    for (const side of SIDES) put(parts.arm(side, isRaised || Math.sin(beat * 2 + side) > 0 ? 1 : -1, 1));
    put(parts.body(armourLost));
    put(parts.face(temper));
    const { apart, eye } = FIGURES[name].face;
    if (hasPupils(temper))
      for (const side of SIDES) put(parts.pupil(), (side * apart * size) / 100, (eye * size) / 330);
    const fall = since.armourOff / SECONDS.armourOff;
    if (fall < 1 && !scene.isStill)
      put(
        parts.armour(armourLost - 1),
        (armourLost % 2 ? 0.5 : -0.5) * fall * size,
        size * fall * (2 * fall - 0.8),
        3 - 3 * fall,
      );
  }

  function ahead(): (() => Sprite)[] {
    if (name === 'comet') return [];
    const parts = partsOf(surface, name, stance.size);
    return [
      ...TEMPERS.map((temper) => () => parts.face(temper)),
      ...SIDES.map((side) => () => parts.arm(side, -1, 1)),
      ...range(1, gate ? 0 : ARMOUR).flatMap((lost) => [
        () => parts.body(lost),
        () => parts.armour(lost - 1),
      ]),
    ].map((part) => () => part().sprite);
  }

  /** Its fall is a string of blasts, and then fireworks round a new friend. */
  function celebrate(): void {
    if (since.blast < BLAST_EVERY_SECONDS || !(isFalling() || isFriend())) return;
    since.blast = 0;
    const size = scene.layout.alien * 0.36;
    const colours = isFriend() ? CONFETTI : [SUN, figure?.glow ?? SKY, CREAM];
    const at = spot(since.ending * 6, isFriend() ? 0.42 : 0.25);
    particles.burst({
      ...at,
      colours,
      stars: isFriend(),
      size,
      speed: size * 14,
      count: 12,
      seconds: 0.9,
      radius: size,
    });
  }

  function missile(): Sprite {
    return drawingSprite(
      surface,
      'missile',
      scene.layout.alien * 0.8,
      () => figure?.missile ?? cometDrawing(SKY),
    );
  }

  function wound(): void {
    since.hurt = 0;
    gate?.strike();
    if (armourLostByNow() > armourLost) [armourLost, since.armourOff] = [armourLostByNow(), 0];
  }

  function graze(index: number): Target {
    const at = spot(run.hits * 2 + index * 2.4, 0.26);
    const size = scene.layout.alien * 0.2;
    return {
      at,
      strike: () => particles.burst({ ...at, colours: [SUN, CREAM], count: 3, size, speed: size * 16 }),
    };
  }

  const front = (): Point => gate?.front() ?? spot(Math.PI / 2, 0.16);

  return {
    front,
    ahead,
    hit: (volley) => [
      { at: front(), strike: wound },
      ...menace.shoot(),
      ...Array.from({ length: volley - 1 }, (_, index) => graze(index)),
    ],
    bystanders: (most) => Array.from({ length: Math.min(most, 4) }, (_, index) => graze(index + 5)),
    react(event) {
      if (event.type === 'missed' || event.type === 'breached') since.gloat = 0;
      // After a tapped answer, the last shot lands before the run has ended.
      if (event.type !== 'ended') return;
      wound();
      since.blast = 0;
    },
    draw() {
      const { seconds } = scene;
      age += seconds;
      for (const clock of ['hurt', 'gloat', 'armourOff', 'blast'] as const) since[clock] += seconds;
      if (run.ending) since.ending += seconds;
      const beat = Math.floor(scene.time * IDLE_RATE) / IDLE_RATE;
      takeStance(beat);
      drawBody(beat);
      gate?.draw();
      if (isFalling() && since.ending > BLAST_EVERY_SECONDS && !scene.isStill) {
        const { x, y } = spot(Math.floor(since.ending / BLAST_EVERY_SECONDS) * 2.4, 0.24);
        surface.stamp(
          drawingSprite(surface, 'last-bang', scene.layout.alien * 1.6, () => BANG),
          x,
          y,
        );
      }
      celebrate();
      menace.draw(spot(Math.PI / 2, 0.1), missile);
    },
  };
}
