// When this tab syncs. Tabs take turns, and a hidden one only sends.
import { batch } from '@preact/signals';
import { BRISK, PULL_IS_DUE, USUAL } from '../school/sync/pace';
import { listenToOtherTabs } from '../storage/other-tabs';
import { flush, writeCount } from '../storage/outbox';
import { secureRandom } from '../system/secure-random';
import { Interruption } from './answers';
import { link, loadLink } from './link';
import { countUnsent, isSettled, isUnreachable, syncProgress } from './state';
import { DEPTHS, takeTurn, type Depth } from './turn';

const FULL_EVERY_MS = 5 * 60_000;
const FIRST_BACK_OFF_MS = 2000;
const LONGEST_BACK_OFF_PULLS = 4;
const MOST_RESTARTS = 5;

let briskCount = 0;
let failures = 0;
let isStarted = false;
const last = { pull: -Infinity, full: -Infinity };
let timer: { id: ReturnType<typeof setTimeout>; at: number } | undefined;
let running: Promise<unknown> = Promise.resolve();
let queued: { depth: Depth; done: Promise<boolean> } | undefined;

const pace = (): typeof USUAL => (briskCount > 0 ? BRISK : USUAL);

/** Plain HTTP has no locks. Turns that overlap there repeat each other's work, and do no harm. */
async function alone<T>(work: () => Promise<T>): Promise<T> {
  const { locks } = navigator as Partial<Navigator>;
  return locks ? await locks.request('fact-fleet-sync', work) : work();
}

function dueDepth(): Depth {
  const since = (time: number): number => (document.hidden ? 0 : performance.now() - time);
  return since(last.full) > FULL_EVERY_MS
    ? 'full'
    : since(last.pull) > pace().pullMs * PULL_IS_DUE
      ? 'pull'
      : 'push';
}

/** Keeps the sooner of this time and the one already set. */
function wakeIn(ms: number): void {
  const at = performance.now() + ms;
  if (!isStarted || (timer && timer.at <= at)) return;
  clearTimeout(timer?.id);
  timer = { at, id: setTimeout(() => void sync(dueDepth()), ms) };
}

async function tryTurn(depth: Depth): Promise<boolean> {
  for (let restarts = 0; restarts < MOST_RESTARTS; restarts++) {
    try {
      await takeTurn(depth);
      return true;
    } catch (error) {
      if (!(error instanceof Interruption && error.reason === 'overtaken')) return false;
    }
  }
  return false;
}

async function run(depth: Depth): Promise<boolean> {
  clearTimeout(timer?.id);
  timer = undefined;
  const isThrough = await alone(() => tryTurn(depth)).catch(() => false);
  const writes = writeCount.peek();
  await countUnsent().catch(() => undefined);
  if (isThrough && depth !== 'push') last.pull = last[depth] = performance.now();
  failures = isThrough ? 0 : failures + 1;
  batch(() => {
    isUnreachable.value = !isThrough;
    isSettled.value = isThrough && writes === writeCount.peek();
    syncProgress.value = undefined;
  });
  // At random within a range, so that a school's devices do not all come back at once.
  const backOff =
    Math.min(LONGEST_BACK_OFF_PULLS * pace().pullMs, FIRST_BACK_OFF_MS * 2 ** (failures - 1)) *
    (0.5 + secureRandom() / 2);
  const untilPull = document.hidden ? USUAL.pullMs : last.pull + pace().pullMs - performance.now();
  wakeIn(isThrough ? Math.max(0, untilPull) : backOff);
  return isThrough;
}

/** Requests that come during a turn share the next one. */
function sync(depth: Depth): Promise<boolean> {
  if (queued) {
    if (DEPTHS.indexOf(depth) > DEPTHS.indexOf(queued.depth)) queued.depth = depth;
    return queued.done;
  }
  const next = { depth, done: running.then((): Promise<boolean> => ((queued = undefined), run(next.depth))) };
  [queued, running] = [next, next.done];
  return next.done;
}

/** Resolves, never rejecting, with whether the school was reached and all was tried. */
export async function syncNow(depth: Depth = 'full'): Promise<boolean> {
  await flush();
  return sync(depth);
}

/** Pushes each save at once and pulls every few seconds, until the function that it returns is called. */
export function syncBriskly(): () => void {
  briskCount++;
  if (failures === 0) wakeIn(Math.max(0, last.pull + BRISK.pullMs - performance.now()));
  return () => void briskCount--;
}

/** Resolves once the signals say who is signed in, without waiting for the network. */
export async function startSync(): Promise<void> {
  await loadLink().catch(() => link.peek());
  if (isStarted) return;
  isStarted = true;
  writeCount.subscribe(() => {
    isSettled.value = false;
    if (failures === 0) wakeIn(pace().pushMs);
  });
  listenToOtherTabs(() =>
    loadLink()
      .then(countUnsent)
      .catch(() => undefined),
  );
  addEventListener('online', () => void syncNow());
  document.addEventListener('visibilitychange', () => void syncNow(dueDepth()));
  void syncNow();
}
