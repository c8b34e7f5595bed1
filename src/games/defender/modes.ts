import type { Mode, ModeName } from '../../stage/modes';
import { createMatch, type Parts } from './match';
import type { Setup } from './setup';

type Row = Mode<Parts, Setup>;

const CLASSIC: Row = { name: 'classic', icon: 'target', begin: createMatch };

/** An embedded file holds only the classic game. */
export const MODES: readonly Row[] = import.meta.env.EMBED
  ? [CLASSIC]
  : [
      CLASSIC,
      {
        name: 'survival',
        icon: 'heart',
        isArcade: true,
        begin: async (...round) => (await import('./modes/survival')).beginSurvival(...round),
      },
    ];

export const modeNamed = (mode: ModeName): Row => MODES.find(({ name }) => name === mode) ?? CLASSIC;
