// Changes that the database has not taken yet. A copy of them outlives the page, for the next one to save.
import { keyOf, type Change } from '../record/change';
import { createId, ROUND_ID_LENGTH } from '../record/ids';
import { secureRandom } from '../system/secure-random';

const PREFIX = 'fact-fleet:waiting:';
const OWN_KEY = `${PREFIX}2:${createId(ROUND_ID_LENGTH, secureRandom)}`;

const waiting = new Map<string, Change>();
/** Other pages' copies that this one has taken over, as it read them, so that it never removes a later one. */
const takenOver = new Map<string, string>();
let hasCopy = false;

export const waitingChanges = (): Change[] => [...waiting.values()];

/** Each takes the place of any with its key, so it must already hold that one. */
export function setWaiting(changes: readonly Change[]): void {
  for (const change of changes) waiting.set(keyOf(change), change);
}

/** One that has grown since goes on waiting. */
export function dropWaiting(changes: readonly Change[]): void {
  for (const change of changes) if (waiting.get(keyOf(change)) === change) waiting.delete(keyOf(change));
  if (hasCopy || takenOver.size > 0) copyWaiting();
}

/** One value holds them all, so an action on many records is copied whole or not at all. Returns whether it was. */
export function copyWaiting(): boolean {
  try {
    if (waiting.size > 0) localStorage.setItem(OWN_KEY, JSON.stringify(waitingChanges()));
    else localStorage.removeItem(OWN_KEY);
    hasCopy = waiting.size > 0;
    takenOver.forEach((text, key) => localStorage.getItem(key) === text && localStorage.removeItem(key));
    takenOver.clear();
    return true;
  } catch {
    return waiting.size === 0;
  }
}

/** The keys of the copies that other pages of this version, or of release 1, have left. */
export function copiesLeft(): string[] {
  try {
    return Object.keys(localStorage).filter(
      (key) => key !== OWN_KEY && [1, 2].some((version) => key.startsWith(`${PREFIX}${version}:`)),
    );
  } catch {
    return [];
  }
}

/** Undefined where the copy is damaged. What it holds must be added to the waiting changes at once. */
export function takeOverCopy(key: string): unknown {
  const text = localStorage.getItem(key) ?? '';
  takenOver.set(key, text);
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
