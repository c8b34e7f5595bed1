/** Each is a folder in `games/`, a row of `games/table.ts`, an address, and the activity of its rounds. */
export const GAME_NAMES = ['invaders', 'defender'] as const;
export type GameName = (typeof GAME_NAMES)[number];
