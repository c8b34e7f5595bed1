let channel: BroadcastChannel | undefined;

export function tellOtherTabs(): void {
  channel?.postMessage(null);
}

/** `onChange` runs when another tab may have written. What it hears while it is still at work comes as one call. */
export function listenToOtherTabs(onChange: () => Promise<void>): void {
  let isQueued = false;
  let queue = Promise.resolve();
  function hear(): void {
    if (isQueued) return;
    isQueued = true;
    queue = queue.then(() => ((isQueued = false), onChange()));
  }
  // Safari has the channel only from 15.4, so coming back to the tab counts as a change too.
  document.addEventListener('visibilitychange', () => document.hidden || hear());
  if (typeof BroadcastChannel === 'undefined') return;
  (channel ??= new BroadcastChannel('fact-fleet')).addEventListener('message', hear);
}
