import { keyOf, type Change } from './change';
import { mergeEdits, type Edits } from './edits';
import { mergeRounds } from './round-merge';

/** For two changes with one key. Commutative, associative and idempotent. */
export function mergeChanges<Merged extends Change>(a: Merged | undefined, b: Merged): Merged {
  if (!a) return b;
  const body =
    a.kind === 'round' ? mergeRounds(a.body, b.body) : mergeEdits(a.body as Edits, b.body as Edits);
  return { ...a, body };
}

/** One change for each key. */
export function mergeAll(changes: Iterable<Change>): Change[] {
  const merged = new Map<string, Change>();
  for (const change of changes) merged.set(keyOf(change), mergeChanges(merged.get(keyOf(change)), change));
  return [...merged.values()];
}
