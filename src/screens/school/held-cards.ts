// The server keeps only a hash of each card's secret, so a teacher's device holds on to those that it was given.
import { signal } from '@preact/signals';
import * as v from 'valibot';

const KEY = 'fact-fleet:school-cards:1';
const HELD = v.record(v.string(), v.object({ secret: v.string(), pictures: v.array(v.number()) }));

export type HeldCards = v.InferOutput<typeof HELD>;

function stored(): HeldCards {
  try {
    return v.parse(HELD, JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return {};
  }
}

/** By student id. */
export const heldCards = signal(stored());

export const holdCards = (cards: HeldCards): void => keep({ ...heldCards.peek(), ...cards });

export const dropCards = (studentIds: readonly string[]): void =>
  keep(Object.fromEntries(Object.entries(heldCards.peek()).filter(([id]) => !studentIds.includes(id))));

function keep(cards: HeldCards): void {
  heldCards.value = cards;
  try {
    localStorage.setItem(KEY, JSON.stringify(heldCards.peek()));
  } catch {
    // The next print then has other secrets, which work as well.
  }
}

export function forgetCards(): void {
  if (Object.keys({ ...stored(), ...heldCards.peek() }).length === 0) return;
  heldCards.value = {};
  localStorage.removeItem(KEY);
}
