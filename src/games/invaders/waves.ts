import type { ComponentType } from 'preact';
import type { Song } from '../../sound/songs';
import type { Point, Surface } from '../../stage/canvas/surface';
import type { Particles } from '../../stage/canvas/particles';
import type { Match } from '../../stage/match';
import type { InvaderGuardian } from './rules/guardians/phases';
import type { Alien, ComboRules, Game, GameEvent, WaveRules } from './rules/state';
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
  react(event: GameEvent, layout: Layout): void;
}

export type ViewMaker<T> = (
  surface: Surface,
  game: Game,
  liveries: readonly Livery[],
  particles: Particles,
) => T;

export interface WaveTwinProps {
  readonly game: Game;
  readonly layout: Layout;
  /** Changes with each question, rest and cue. */
  readonly moment: unknown;
  readonly onTap: (alienId: number) => void;
  readonly onFlyTo: (column: number) => void;
}

/** Made anew for each round, so its parts can share a state of their own. */
export interface WaveKind {
  readonly rules: WaveRules;
  readonly createView: ViewMaker<WaveView>;
  /** Played in place of the game's own. */
  readonly song?: Song;
  /** Its own sounds and words, beside the game's. */
  readonly comment?: (game: Game, event: GameEvent) => void;
  /** What it adds to the DOM twin. */
  readonly Twin?: ComponentType<WaveTwinProps>;
  /** For a kind that has an answer typed, in any round. */
  readonly Keypad?: Match['Keypad'];
}

export interface Combos {
  readonly rules: ComboRules;
  readonly createView: (
    ...parts: [...Parameters<ViewMaker<unknown>>, placeOf: (alien: Alien) => Point]
  ) => Pick<WaveView, 'react'> & { draw(layout: Layout, seconds: number): void };
  readonly comment: (game: Game, event: GameEvent) => void;
}

const guardian = (name: InvaderGuardian) => async (): Promise<WaveKind> =>
  (await import('./guardians/wave')).createGuardian(name);

const VOYAGE_WAVES = {
  swoop: async () => (await import('./view/waves/swoop')).createWave(),
  rescue: async () => (await import('./view/waves/rescue')).createWave(),
  reverse: async () => (await import('./view/waves/reverse')).createWave(),
  meteors: async () => (await import('./view/waves/meteors')).createWave(),
  bombers: async () => (await import('./view/waves/bombers')).createWave(),
  hunt: async () => (await import('./view/waves/hunt')).createWave(),
  splitter: async () => (await import('./view/waves/splitter')).createWave(),
  family: async () => (await import('./view/waves/family')).createWave(),
  crab: guardian('crab'),
  jelly: guardian('jelly'),
  robot: guardian('robot'),
  dragon: guardian('dragon'),
  kraken: guardian('kraken'),
};

/** Every kind of wave. A row loads its kind for one round, so a kind that uses `import()` costs other rounds nothing. */
export const WAVES = {
  classic: () => Promise.resolve({ rules: classicRules, createView: createClassicView }),
  // An embedded file plays only the classic game, and so leaves the others out.
  ...((!import.meta.env.EMBED && VOYAGE_WAVES) as typeof VOYAGE_WAVES),
} satisfies Record<string, () => Promise<WaveKind>>;

export type WaveName = keyof typeof WAVES;
