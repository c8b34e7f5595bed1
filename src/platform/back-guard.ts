import { useLayoutEffect, useRef } from 'preact/hooks';

// Back cannot be refused. A guarded screen stands on a second history entry with the same address, so that Back
// only reaches the first.
const GUARD = 'guard';

const handlers: (() => void)[] = [];
const guardedAddress = (): string | null => (history.state === GUARD ? location.href : null);
let guarded = guardedAddress();

addEventListener('popstate', () => {
  const [left, address] = [guarded, location.href];
  guarded = guardedAddress();
  if (guarded || left !== address) return;
  const onBack = handlers[handlers.length - 1];
  // With nothing left to guard, the spare entry must not swallow a press.
  if (!onBack) return history.back();
  onBack();
  // Not a new entry: Chrome skips those that a page adds by itself after Back.
  if (location.href === address) history.forward();
});

/** While the component is shown and `onBack` is given, Back calls it instead of leaving. The latest guard is heard. */
export function useBackGuard(onBack: (() => void) | undefined): void {
  const latest = useRef(onBack);
  latest.current = onBack;
  const isGuarded = onBack !== undefined;
  useLayoutEffect(() => {
    if (!isGuarded) return;
    const handler = (): void => latest.current?.();
    handlers.push(handler);
    if (history.state !== GUARD) history.pushState(GUARD, '');
    guarded = location.href;
    return () => handlers.splice(handlers.indexOf(handler), 1);
  }, [isGuarded]);
}
