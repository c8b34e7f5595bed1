import { sortedBy, unique } from '../core/lists';
import { seededRandom } from '../core/random';
import { WAVE_KINDS, type WaveKindName } from './cast';
import type { Trip } from './log';

/** They ask for a new move, and no new thought. */
const FOR_THE_YOUNGEST: readonly WaveKindName[] = ['swoop', 'rescue', 'bombers'];
const KINDS_A_TRIP = 3;
/** The first kinds come on days running. */
const FIRST_KINDS = 3;
/** A later kind comes in a lull, or else after this many days of play. */
const LONGEST_WAIT = 4;

interface Occasion {
  readonly today: number;
  readonly isYoung: boolean;
  /** Nothing has been new for a while. */
  readonly isLull: boolean;
}

function newcomer(
  kinds: readonly WaveKindName[],
  trips: readonly Trip[],
  { today, isLull }: Occasion,
): WaveKindName | undefined {
  const firsts = kinds.map((kind) => trips.findIndex(({ waves }) => waves.includes(kind)));
  const since = trips.slice(Math.max(0, ...firsts));
  const waited = unique(since.map(({ day }) => day).filter((day) => day !== today)).length;
  const isEarly = firsts.filter((first) => first >= 0).length < FIRST_KINDS;
  const isDue = isEarly || isLull || waited >= LONGEST_WAIT;
  return isDue && trips.every(({ day }) => day !== today) ? kinds[firsts.indexOf(-1)] : undefined;
}

/** The kinds of wave for the next trip: at most one that is new, among those that have rested longest. */
export function lineUp(trips: readonly Trip[], occasion: Occasion): WaveKindName[] {
  const kinds = occasion.isYoung ? FOR_THE_YOUNGEST : WAVE_KINDS;
  const lastPlayed = (kind: WaveKindName): number =>
    trips.map(({ waves }) => waves.includes(kind)).lastIndexOf(true);
  // The shake keeps the same three from always coming together.
  const shake = seededRandom(trips.length);
  const met = ['classic' as const, ...kinds.filter((kind) => lastPlayed(kind) >= 0)].map((kind) => ({
    kind,
    rank: lastPlayed(kind) + 1.9 * shake(),
  }));
  const [opener = 'classic', ...rest] = sortedBy(met, ({ rank }) => rank).map(({ kind }) => kind);

  const fresh = newcomer(kinds, trips, occasion);
  if (fresh) return [opener, fresh, ...rest].slice(0, KINDS_A_TRIP);

  const lastDay = trips.filter(({ day }) => day !== occasion.today).pop()?.day;
  const isRepeat = (waves: readonly WaveKindName[]): boolean =>
    trips.some(
      (trip) =>
        trip.day === lastDay &&
        trip.waves.length === waves.length &&
        waves.every((kind) => trip.waves.includes(kind)),
    );
  const options = [
    ...rest.slice(1).map((third) => [opener, ...rest.slice(0, 1), third]),
    ...rest.map((second) => [opener, second]),
  ];
  return options.find((waves) => !isRepeat(waves)) ?? [opener];
}
