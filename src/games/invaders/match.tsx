import { computed, signal } from '@preact/signals';
import { equationText } from '../../arithmetic/problem';
import { ORANGE, SKY } from '../../art/palette';
import { PAINTS } from '../../art/ships';
import { cyclic, uniqueBy } from '../../core/lists';
import type { Tutor } from '../../learning/tutor';
import { SHIP_SPEEDS, type ShipSpeed } from '../../record/options';
import type { Outcome } from '../../record/round';
import type { HelpRequest, Match, View } from '../../stage/match';
import { createMirror } from '../../stage/mirror';
import { isFirstRound, type Pilot } from '../../stage/pilot';
import { updateProfile } from '../../storage/current';
import { comment } from './commentary';
import { Headline, Progress, Scores, ShipSpeeds, type Board } from './Hud';
import { readGame, readShip, type Solved } from './readings';
import { record, saveFigures } from './recording';
import { act, createGame, step } from './rules/game';
import type { GameEvent, Settings } from './rules/state';
import { Twin } from './Twin';
import { createView } from './view/view';

const DUO_LIVERIES = [
  { paint: SKY, tag: 'I' },
  { paint: ORANGE, tag: 'II' },
];
const MOST_HELP_AFTER_A_WAVE = 3;

/** Connects the rules to everything that listens to them. */
export function createMatch(
  settings: Settings,
  pilots: readonly Pilot[],
  tutor: Tutor,
  winning: Outcome,
): Match {
  const isDuo = pilots.length > 1;
  const helpQueue = signal<readonly HelpRequest[]>([]);
  const coach = signal<'move' | 'fire' | null>(!settings.recall && pilots.some(isFirstRound) ? 'move' : null);
  let helpAfterWave: HelpRequest[] = [];
  let solved: Solved | null = null;
  let view: View<GameEvent> | undefined;

  function offerHelp(event: GameEvent): void {
    if (event.type === 'answered' && !event.attempt.correct) {
      const { given, retry = false } = event.attempt;
      const isPass = given === null;
      const request = { sum: event.problem, given, reveal: isDuo || retry || isPass };
      if (isDuo && !isPass) helpAfterWave.push(request);
      else helpQueue.value = [request];
    } else if (event.type === 'waveWon') {
      helpQueue.value = uniqueBy(helpAfterWave, ({ sum }) => equationText(sum)).slice(
        -MOST_HELP_AFTER_A_WAVE,
      );
      helpAfterWave = [];
    }
  }

  const game = createGame(settings, tutor, (event) => {
    record(game, pilots, event, winning);
    comment(game, pilots, event);
    offerHelp(event);
    view?.react(event);
    if (event.type !== 'answered') return;
    coach.value = null;
    solved = event.attempt.correct ? { equation: equationText(event.problem), at: game.seconds } : null;
  });

  const mirror = createMirror(() => readGame(game, solved));
  const shipMirrors = game.ships.map((ship) => createMirror(() => readShip(game, ship)));
  const seats = pilots.map((pilot, player) => ({ player, pilot, ship: cyclic(shipMirrors, player).signals }));
  const board: Board = { game, shown: mirror.signals, seats };

  function publish(): void {
    mirror.update();
    for (const shipMirror of shipMirrors) shipMirror.update();
  }

  function setShipSpeed(player: number, speed: ShipSpeed): void {
    act(game, player, { type: 'shipSpeed', speed });
    updateProfile(cyclic(pilots, player).student.id, { shipSpeed: speed });
    publish();
  }

  /** A tap cannot tell whose finger it was: it goes to the player whose turn it is, or else the first still in. */
  function tap(alienId: number): void {
    if (helpQueue.peek().length > 0) return;
    const player = settings.takeTurns ? game.lastLearner : game.ships.findIndex(({ lives }) => lives > 0);
    act(game, player, { type: 'tap', alienId });
  }

  return {
    pilots,
    coach,
    level: mirror.signals.level,
    outcome: computed(() =>
      mirror.signals.outcome.value === 'won' ? winning : mirror.signals.outcome.value,
    ),
    help: computed(() => helpQueue.value[0]),

    step: () => step(game),
    publish,
    steer: (player, direction) => act(game, player, { type: 'steer', direction }),
    press(player, button) {
      if (button === 'fire') act(game, player, { type: 'fire' });
      else if (coach.peek()) coach.value = 'fire';
    },
    type(key) {
      const speed = typeof key === 'number' ? SHIP_SPEEDS[key - 1] : undefined;
      if (settings.recall) act(game, 0, { type: 'key', key });
      else if (speed) setShipSpeed(0, speed);
    },
    dismissHelp: () => (helpQueue.value = helpQueue.peek().slice(1)),
    leave: () => game.outcome ?? saveFigures(game, pilots),
    createView(surface) {
      const liveries = pilots.map(({ student: { ship, paint } }, player) =>
        isDuo ? { ship, ...cyclic(DUO_LIVERIES, player) } : { ship, paint: cyclic(PAINTS, paint) },
      );
      view = createView(surface, game, liveries);
      return (seconds) => view?.draw(seconds);
    },
    Scores: () => <Scores {...board} />,
    Progress: () => <Progress {...board} />,
    Headline: () => <Headline {...board} />,
    Twin: (size) => <Twin {...board} {...size} onTap={tap} />,
    PauseOptions: () => <ShipSpeeds {...board} onChoose={setShipSpeed} />,
  };
}
