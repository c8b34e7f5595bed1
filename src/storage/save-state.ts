// Whether progress is being saved. Every screen shows this, and only those that write load the outbox.
import { signal } from '@preact/signals';
import { PATIENCE_MS } from './database';
import { copyWaiting } from './waiting';

export type SaveProblem = 'unavailable' | 'full' | 'newer';

const RETRY_MS = 2000;

export const saveProblem = signal<SaveProblem | null>(null);
/** True while a reload would lose something. */
export const hasUnsaved = signal(false);

let retryTimer: ReturnType<typeof setTimeout> | undefined;

export const flushOutbox = (): Promise<void> => import('./outbox').then(({ flush }) => flush());

export function saveProblemOf(error: unknown): SaveProblem {
  const name = error instanceof DOMException ? error.name : '';
  return name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'unavailable';
}

export function warn(problem: SaveProblem): void {
  hasUnsaved.value = !copyWaiting();
  saveProblem.value = problem;
}

export function stopRetrying(): void {
  clearTimeout(retryTimer);
}

/** Warns, and has the outbox try again soon. */
export function fail(error: unknown): void {
  warn(saveProblemOf(error));
  stopRetrying();
  retryTimer = setTimeout(() => void flushOutbox().catch(() => fail(error)), RETRY_MS);
}

/** Resolves when the read has finished, failed or stalled, so that no screen waits for ever. */
export function readOrWarn(read: () => Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const giveUp = (error?: unknown): void => resolve(fail(error));
    const stall = setTimeout(giveUp, PATIENCE_MS);
    void read()
      .then(resolve, giveUp)
      .finally(() => clearTimeout(stall));
  });
}
