// Who has signed in in this tab. On a shared device nobody else counts, whatever the device still holds.
import { computed, signal } from '@preact/signals';
import { sharedDevice, teacherAccount } from '../../sync/state';

const PREFIX = 'fact-fleet:';
const KEY = `${PREFIX}visit`;
const BEAT_MS = 5000;
/** Enough for a reload. A browser that restores its tabs also restores what they stored. */
const LONGEST_CLOSED_MS = 30_000;
/** With the lid shut, the Chromebook has gone back to the trolley. */
const LONGEST_UNSEEN_MS = 10 * 60_000;

let seenAt = Date.now();

function storedVisitor(): string | undefined {
  try {
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as { id?: string; seenAt?: number };
    return Math.abs(Date.now() - (stored.seenAt ?? 0)) < LONGEST_CLOSED_MS ? stored.id : undefined;
  } catch {
    return undefined;
  }
}

/** A student's id, or a teacher's. */
export const visitor = signal(storedVisitor());

export const teacherHere = computed(() => {
  const account = teacherAccount.value;
  const isHere = account && !account.isShutOut && (!sharedDevice.value || visitor.value === account.id);
  return isHere ? account.teacher : undefined;
});

function noteSeen(): void {
  seenAt = Date.now();
  try {
    if (visitor.peek()) sessionStorage.setItem(KEY, JSON.stringify({ id: visitor.peek(), seenAt }));
  } catch {
    // The visit then ends at a reload.
  }
}

export function beginVisit(id: string): void {
  visitor.value = id;
  noteSeen();
}

/** Also forgets all else that the tab kept, such as a round to come back to. */
export function endVisit(): void {
  visitor.value = undefined;
  try {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  } catch {
    // Where storage is forbidden, nothing was kept.
  }
}

export function watchForAbsence(onAbsence: () => void): void {
  function beat(isSeen: boolean): void {
    if (visitor.peek() && Date.now() - seenAt > LONGEST_UNSEEN_MS) onAbsence();
    if (isSeen) noteSeen();
  }
  setInterval(() => beat(!document.hidden), BEAT_MS);
  for (const type of ['visibilitychange', 'pagehide']) addEventListener(type, () => beat(true));
}
