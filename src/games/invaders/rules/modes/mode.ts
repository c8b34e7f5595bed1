import type { GuardianName, WaveKindName } from '../../../../voyage/cast';
import type { Game, Settings } from '../state';

export type Billing = WaveKindName | Exclude<GuardianName, 'comet'>;

/** What a mode makes of a classic round. */
export interface ModeRules {
  readonly settings: Settings;
  readonly waves: readonly Billing[];
  afterStep(this: void, game: Game): void;
}
