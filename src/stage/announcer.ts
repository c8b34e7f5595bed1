import { signal } from '@preact/signals';
import { speak } from '../platform/speech';
import type { Seat } from './seat';

/** The text of the live region. The count makes a repeated message a new one. */
export const announcement = signal({ text: '', count: 0 });

let waiting: string[] = [];

/** Tells a screen reader. Messages of one moment are joined, so that none cuts another off. */
export function announce(text: string): void {
  if (waiting.push(text) > 1) return;
  queueMicrotask(() => {
    announcement.value = { text: waiting.join(' '), count: announcement.peek().count + 1 };
    waiting = [];
  });
}

/** If any of the players has asked for it. */
export function readAloud(text: string, seats: readonly Seat[]): void {
  if (seats.some(({ student }) => student.readAloud)) speak(text);
}
