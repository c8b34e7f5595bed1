// All that is heard of a run, but for its words.
import { playChime, playEffect, playTones, type EffectName } from '../../sound/effects';
import { flightOf } from '../../sound/flight';
import { GUARDIAN_SONGS, ROAR, TUMBLE } from '../../sound/guardians';
import type { Piece } from '../../sound/score';
import { SECTOR_SONGS } from '../../sound/sectors';
import type { GuardianName } from '../../voyage/cast';
import { planetOf } from '../../voyage/planets';
import type { Run, RunEvent } from './rules/state';
import { MULTIPLY_AT } from './rules/tuning';

const EFFECTS: Partial<Record<RunEvent['type'], readonly EffectName[]>> = {
  typed: ['tick'],
  touched: ['bloop'],
  hit: ['shoot'],
  breached: ['crash'],
  shieldMended: ['bloop'],
  multiplied: ['charge'],
  blast: ['cannon', 'stars'],
  sank: ['crash', 'cannon'],
  power: ['stars'],
  saved: ['bloop'],
};

export function playRunEvent(run: Run, event: RunEvent): void {
  EFFECTS[event.type]?.forEach(playEffect);
  if (event.type === 'hit') playChime(run.combo);
  if (event.type === 'missed') playEffect(event.given === null ? 'tick' : 'buzz');
  if (event.type === 'entered' && event.stage !== 'approach')
    return event.stage === 'guardian' ? playTones(ROAR) : playEffect('warning');
  if (event.type === 'ended') return event.ending === 'beaten' ? playTones(TUMBLE) : playEffect('fanfare');
}

/** The music of the destination's sector. It gains a layer wherever the combo raises the multiplier. */
export function musicOf(run: Run, destination: string, guardian: GuardianName): Piece {
  return flightOf(
    SECTOR_SONGS[planetOf(destination).sector],
    GUARDIAN_SONGS[guardian],
    run.terms.seed,
    () => ({
      stage: run.place?.stage ?? 'approach',
      layers: MULTIPLY_AT.filter((combo) => run.combo >= combo).length,
    }),
  );
}
