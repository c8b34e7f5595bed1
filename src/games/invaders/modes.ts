import type { Mode, ModeName } from '../../stage/modes';
import { createMatch, type Parts } from './match';
import type { Setup } from './setup';

type Row = Mode<Parts, Setup>;

const CLASSIC: Row = { name: 'classic', icon: 'grid', begin: createMatch };

export const MODES: readonly Row[] = [CLASSIC];

export const modeNamed = (mode: ModeName): Row => MODES.find(({ name }) => name === mode) ?? CLASSIC;
