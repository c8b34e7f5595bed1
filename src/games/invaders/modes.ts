import type { Mode, ModeName } from '../../stage/modes';
import { createMatch, type Parts } from './match';
import type { Setup } from './setup';

type Row = Mode<Parts, Setup>;

const CLASSIC: Row = { name: 'classic', icon: 'grid', begin: createMatch };

/** An embedded file holds only the classic game. */
export const MODES: readonly Row[] = import.meta.env.EMBED
  ? [CLASSIC]
  : [
      CLASSIC,
      {
        name: 'endless',
        icon: 'bolt',
        isArcade: true,
        begin: async (...round) => (await import('./modes/arcade')).beginEndless(...round),
      },
      {
        name: 'sprint',
        icon: 'clock',
        isArcade: true,
        isSolo: true,
        begin: async (...round) => (await import('./modes/arcade')).beginSprint(...round),
      },
    ];

export const modeNamed = (mode: ModeName): Row => MODES.find(({ name }) => name === mode) ?? CLASSIC;
