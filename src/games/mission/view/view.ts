import { CORAL, CREAM, LIME, MINT, ORANGE, PINK, SKY, STEEL, SUN, WHITE } from '../../../art/palette';
import type { Layer } from '../../../art/voyage/layers';
import { shotColour } from '../../../art/voyage/shots';
import { clamp } from '../../../core/numbers';
import { textSprite } from '../../../stage/canvas/paint';
import { createParticles } from '../../../stage/canvas/particles';
import { createStardust } from '../../../stage/canvas/stardust';
import type { Point, Sprite, Surface } from '../../../stage/canvas/surface';
import type { View } from '../../../stage/match';
import { runText, voyageText, wavesText } from '../../../text/messages';
import { reducedMotion } from '../../../ui/preferences';
import type { GuardianName } from '../../../voyage/cast';
import { grownBy } from '../../../voyage/crew';
import type { Loadout } from '../../../voyage/loadout';
import { shotOf } from '../../../voyage/run';
import { drawBlast } from '../../invaders/view/blast';
import { holds, multiplierOf } from '../rules/readings';
import type { Run, RunEvent } from '../rules/state';
import { createApproach } from './approach';
import { createCarriers } from './carriers';
import { createGuardian } from './guardian';
import { layersSprite } from './layers';
import { layOut, roomOf } from './layout';
import { createWingMate } from './mate';
import { createRaiders } from './raiders';
import { createRing } from './ring';
import { floorOf, type Foes, type Scene, type Target } from './scene';
import { createShip } from './ship';
import { createShots, FLIGHT_SECONDS } from './shots';
import { createSwarm } from './swarm';
import { createTempo } from './tempo';

/** What a run looks like, beside its rules. */
export interface Looks {
  readonly loadout: Loadout;
  readonly guardian: GuardianName;
  readonly planet: readonly Layer[];
  /** Which of the skies it flies under. */
  readonly sky: number;
}

const VOLLEY_GAP_SECONDS = 0.045;
const WORDS_SECONDS = 1;
/** A power waits for the answer's own shot to land, or it would be lost in the blast. */
const POWER_DELAY_SECONDS = 0.5;
const BLAST_SECONDS = 0.6;

/** Words that float up. There is one of each kind at a time, so that they never print over each other. */
interface Words extends Point {
  readonly text: string;
  readonly colour: string;
  readonly scale?: number;
  age: number;
}

export function createView(surface: Surface, run: Run, { loadout, guardian, planet }: Looks): View<RunEvent> {
  const particles = createParticles(surface);
  const drawStardust = createStardust(surface);
  const tempo = createTempo();
  const scene: Scene = {
    surface,
    run,
    particles,
    tempo,
    layout: layOut(surface),
    seconds: 0,
    time: 0,
    isStill: reducedMotion.peek(),
    ship: { x: 0, y: 0, size: 0 },
  };
  const style = shotOf(loadout.parts);
  const colour = shotColour(style, loadout.paint);
  const swarm = createSwarm(scene);
  const carriers = createCarriers(scene, swarm);
  const shots = createShots(scene, style, colour);
  const ship = createShip(scene, loadout);
  const mate = createWingMate(scene, loadout.mate, shots, () => (isBlastOwed = true));
  const words: { points?: Words; power?: Words; times?: Words; news?: Words; level?: Words } = {};
  let sweep: { x: number; age: number; targets: Target[] } = { x: 0, age: Infinity, targets: [] };
  /** What the wing mate's power has earned, until the tempo lets it be shown. */
  let owed: { points: number; age: number } | undefined;
  let isBlastOwed = false;
  let unpainted: (() => Sprite)[] | undefined;
  let mateLevel = grownBy(loadout.mate.creature, loadout.mate.right + run.right).level;
  let foes = foesOfStage();

  function foesOfStage(): Foes | undefined {
    const { place } = run;
    if (!place) return undefined;
    if (place.sides) return createRing(scene, place.sides);
    if (place.stage === 'guardian') return createGuardian(scene, guardian);
    return (place.stage === 'assault' ? createRaiders : createApproach)(scene, swarm);
  }

  function blast(): void {
    isBlastOwed = false;
    sweep = { x: scene.ship.x, age: 0, targets: [...sweep.targets, ...(foes?.bystanders(Infinity) ?? [])] };
  }

  /** The arch of stars bursts each alien as it passes. */
  function drawSweep(): void {
    const { layout } = scene;
    const share = (sweep.age += scene.seconds) / BLAST_SECONDS;
    drawBlast(surface, { ...layout, ship: layout.ship * 0.7 }, sweep.x, share);
    if (sweep.targets.length === 0) return;
    const isPassed = ({ at }: Target): boolean =>
      share >= 1 || at.y > layout.shipY - layout.ship - share * layout.height;
    for (const target of sweep.targets.filter(isPassed)) target.strike();
    sweep.targets = sweep.targets.filter((target) => !isPassed(target));
  }

  /** The planet comes nearer with each stage, until its guardian hides it. */
  function drawPlanet(): void {
    const { width, height, alien } = scene.layout;
    if (run.place?.stage === 'guardian') return surface.settle(null, 0, 0);
    const size = Math.round(alien * (run.place?.stage === 'assault' ? 2.6 : 1.3));
    surface.settle(
      layersSprite(surface, 'planet', size, planet),
      width - size * 0.55,
      Math.min(height / 2, size * 0.55),
    );
  }

  function drawWords(each: Words | undefined): void {
    if (!each || run.ending || (each.age += scene.seconds) < 0 || each.age > WORDS_SECONDS) return;
    const { width, alien } = scene.layout;
    const size = Math.round(Math.max(17, alien * 0.34) * (each.scale ?? 1));
    const margin = Math.min(width / 2, size * 0.32 * (each.text.length + 1));
    const y = each.y - (scene.isStill ? 0 : size * 1.4 * (1 - (1 - each.age) ** 3));
    const sprite = textSprite(surface, each.text, size, each.colour);
    surface.stamp(
      sprite,
      clamp(each.x, margin, width - margin),
      Math.max(size, y),
      5 * (WORDS_SECONDS - each.age),
    );
  }

  /** Each frame of an entrance paints its share, so that all is ready by the first question. */
  function paintAhead(): void {
    const { seconds, layout } = scene;
    if (seconds === 0 || layout.width === 0) return;
    unpainted ??= foes?.ahead?.() ?? [];
    const due = unpainted.splice(0, Math.ceil((unpainted.length * seconds) / Math.max(seconds, run.wait)));
    // A browser paints a sprite only once it is used, so it is used out of sight.
    for (const sprite of due) surface.stamp(sprite(), -layout.width, 0);
  }

  function showPower(points: number): void {
    owed = undefined;
    namePower(points);
    if (foes) mate.perform(foes);
    if (run.terms.power === 'boost') nameMultiplier();
  }

  function namePower(points: number): void {
    const { name } = runText().powers[run.terms.power];
    const text = points > 0 ? `${name} +${points}` : name;
    words.power = { x: mate.at.x, y: mate.at.y - scene.layout.ship * 0.95, text, colour: MINT, age: 0 };
  }

  function nameMultiplier(): void {
    const text = wavesText().multiplier({ times: multiplierOf(run) });
    words.times = { x: 0, y: scene.layout.alien * 1.8, text, colour: ORANGE, age: 0, scale: 2.2 };
  }

  function starSpeed(): number {
    if (run.isEntering || (run.ending && run.wait === 0)) return 26;
    return run.place?.stage === 'assault' && !run.place.sides ? 9 + 3 * multiplierOf(run) : 1;
  }

  function draw(seconds: number): void {
    if (scene.layout.width !== surface.width || scene.layout.height !== surface.height)
      scene.layout = layOut(surface);
    scene.isStill = reducedMotion.peek();
    scene.seconds = seconds;
    tempo.pass(seconds);
    if (!scene.isStill && !holds(run, 'frost')) scene.time += seconds;
    // Each star that passes behind a guardian would have it drawn again.
    if (run.place?.stage !== 'guardian' || !run.turn) drawStardust(seconds, starSpeed());
    drawPlanet();
    if (isBlastOwed && tempo.allows('blast')) blast();
    // A star blast passes behind a guardian, whose face would flicker under it.
    drawSweep();
    // A meeting's picture has the sky to itself.
    const isMeeting = run.turn?.deal.kind === 'meeting';
    if (!isMeeting) foes?.draw();
    if (run.isEntering) paintAhead();
    if (owed && (owed.age += seconds) > POWER_DELAY_SECONDS && tempo.allows('power')) showPower(owed.points);
    carriers.steer();
    if (!isMeeting) swarm.draw();
    ship.draw(foes);
    mate.draw(foes);
    shots.draw();
    particles.draw(seconds);
    const digits = run.turn?.entry.digits;
    if (digits) shots.drawCharge(ship.nose(), digits);
    drawWords(words.points);
    drawWords(words.power);
    drawWords(words.times);
    drawWords(words.news);
    drawWords(words.level);
    if (!isMeeting) foes?.drawNumbers?.();
    carriers.drawNumbers();
  }

  function sparks({ x, y }: Point, colours: readonly string[], count: number, stars = false): void {
    const { ship: size } = scene.layout;
    particles.burst({ x, y, colours, count, stars, size: size * 0.24, speed: size * 3, radius: size * 0.4 });
  }

  const harmless = (at: Point, colours: readonly string[]): Target => ({
    at,
    strike: () => tempo.allows('sparks') && sparks(at, colours, 4),
  });

  /** A right answer that comes too soon for another strike is a small shot, which its target survives. */
  function graze(at: Point): void {
    shots.fire({ from: ship.nose(), target: harmless(at, [SUN]), scale: 0.3 });
  }

  function shootRight({ turn, given, points, isQuick }: RunEvent & { type: 'hit' }): void {
    const lane = turn.choices.indexOf(given);
    const label = turn.deal.kind === 'question' && turn.deal.sides ? turn.deal.problem.answer : given;
    if (!tempo.allows('strike')) return graze(carriers.placeOf(lane) ?? foes?.front() ?? scene.ship);
    const carrier = carriers.shoot(lane);
    const [main, ...others] = [...(carrier ? [carrier] : []), ...(foes?.hit(multiplierOf(run)) ?? [])];
    if (!main) return;
    const from = carrier ? { x: carrier.at.x, y: ship.nose().y } : ship.nose();
    ship.recoil(0.22);
    shots.fire({ from, target: main, label: String(label), scale: 0.72 + 0.05 * multiplierOf(run) });
    others.forEach((target, index) =>
      shots.fire({ from, target, scale: 0.3, delay: (index + 1) * VOLLEY_GAP_SECONDS }),
    );
    if (points === 0) return;
    const text = isQuick ? `${wavesText().quick} +${points}` : `+${points}`;
    // The points keep off a guardian's face, Defender's shape, and off the burst.
    const { width, alien } = scene.layout;
    const at =
      (run.place?.stage === 'guardian' || run.place?.sides) && !carrier
        ? { x: width * (mate.at.x < width / 2 ? 0.82 : 0.18), y: floorOf(scene) - alien / 2 }
        : { x: main.at.x, y: main.at.y - alien * 0.8 };
    words.points = { ...at, text, colour: SUN, age: -FLIGHT_SECONDS };
  }

  /** The wing mate grows with the answers that it flies through, and says so at each level. */
  function cheerLevel(): void {
    const { level } = grownBy(loadout.mate.creature, loadout.mate.right + run.right);
    if (level === mateLevel) return;
    mateLevel = level;
    // Beside it, since the choices and its power's name are above.
    const { ship: size } = scene.layout;
    const x = mate.at.x + Math.sign(mate.at.x - scene.ship.x) * Math.max(60, size * 1.3);
    words.level = {
      x,
      y: mate.at.y + size * 0.45,
      text: voyageText().level({ level }),
      colour: LIME,
      age: 0,
    };
  }

  function react(event: RunEvent): void {
    const front = foes?.front() ?? scene.ship;
    foes?.react?.(event);
    switch (event.type) {
      case 'entered':
        swarm.dismiss();
        delete words.news;
        [foes, unpainted] = [foesOfStage(), undefined];
        return;
      case 'moved':
        ship.steer();
        return carriers.showSights();
      case 'typed':
        // Each digit sends a tracer ahead of the answer, so that every key is felt.
        if (!event.digits || run.place?.way !== 'typed') return;
        ship.recoil(0.08);
        return shots.fire({ from: ship.nose(), target: harmless(front, [CREAM]), scale: 0.22 });
      case 'touched': {
        ship.recoil(0.16);
        const picture = { x: scene.layout.width / 2, y: roomOf(scene.layout, false) };
        return shots.fire({ from: ship.nose(), target: harmless(picture, [SUN, MINT]), scale: 0.5 });
      }
      case 'hit':
        cheerLevel();
        return shootRight(event);
      case 'missed': {
        if (event.given === null) return;
        swarm.gloat();
        const target = carriers.shoot(event.lane) ?? harmless({ ...front }, [STEEL]);
        return shots.fire({ from: ship.nose(), target, scale: 0.4, colour: STEEL });
      }
      case 'breached':
        ship.recoil(0.35);
        return sparks(ship.nose(), [ORANGE, CORAL, SUN], 12);
      case 'shieldLost':
        return sparks(ship.nose(), [SKY, WHITE], 10);
      case 'shieldMended':
        return sparks(ship.nose(), [MINT, WHITE], 8, true);
      case 'multiplied':
        nameMultiplier();
        return sparks(scene.ship, [SUN, ORANGE], 8, true);
      case 'sank':
        words.news = {
          x: scene.layout.width / 2,
          y: scene.layout.alien * 0.8,
          text: runText().flagshipDown,
          colour: PINK,
          age: -FLIGHT_SECONDS,
          scale: 1.4,
        };
        return;
      case 'blast':
        isBlastOwed = true;
        return;
      case 'power':
        owed = { points: (owed?.points ?? 0) + event.points, age: owed?.age ?? 0 };
        return;
      case 'saved':
        namePower(0);
        return mate.spend();
      default:
    }
  }

  return { draw, react };
}
