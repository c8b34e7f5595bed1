import type { Point, Surface } from '../../stage/canvas/surface';
import type { Alien, Game, GameEvent, WaveRules } from './rules/state';
import { classicRules } from './rules/waves/classic';
import type { Layout } from './view/layout';
import type { Livery } from './view/sprites';
import { createClassicView } from './view/waves/classic';

/** Draws one kind of wave's aliens. The line, the ships and the explosions are the game's. */
export interface WaveView {
  /** Where an alien was last drawn, for sights and shots to find it. */
  placeOf(alien: Alien, layout: Layout): Point;
  /** `aims` holds the alien that each ship has highlighted. */
  drawAliens(layout: Layout, aims: readonly (Alien | null)[], seconds: number): void;
  /** Called last in a frame, so that nothing covers a number. */
  drawNumbers(layout: Layout): void;
  react(event: GameEvent): void;
}

export interface WaveKind {
  readonly rules: WaveRules;
  readonly createView: (surface: Surface, game: Game, liveries: readonly Livery[]) => WaveView;
}

/** Every kind of wave. A row loads its kind for one round, so a kind that uses `import()` costs other rounds nothing. */
export const WAVES = {
  classic: () => Promise.resolve({ rules: classicRules, createView: createClassicView }),
} satisfies Record<string, () => Promise<WaveKind>>;

export type WaveName = keyof typeof WAVES;
