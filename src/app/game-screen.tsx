import type { ComponentType } from 'preact';
import { GAMES } from '../games/table';
import { route } from '../platform/route';
import type { GameName } from '../record/games';

/** A game as a screen of the app. A new address sets it up afresh. */
export async function gameScreen(game: GameName): Promise<ComponentType> {
  const { Screen } = await GAMES[game].load();
  return () => <Screen key={route.value.address} params={route.value.params} host={{ kind: 'app' }} />;
}
