// What a tab remembers through a reload, and forgets when it closes.

const keyOf = (name: string): string => `fact-fleet:tab:${location.pathname}:${name}`;

/** The page's script is named by a hash that covers all the app's code. */
const version = (): string | undefined =>
  document.querySelector<HTMLScriptElement>('script[type=module]')?.src;

/** `value` must survive JSON. */
export function keepInTab(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify({ version: version(), value }));
  } catch {
    // Answers are saved elsewhere, so a reload then only starts afresh. An older value must not stand in.
    dropFromTab(name);
  }
}

/** Undefined if another version of the app wrote it, since its shape and the rules may differ. */
export function keptInTab<T>(name: string): T | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(keyOf(name)) ?? '{}') as { version?: string; value?: T };
    return kept.version === version() ? kept.value : undefined;
  } catch {
    return undefined;
  }
}

export function dropFromTab(name: string): void {
  try {
    sessionStorage.removeItem(keyOf(name));
  } catch {
    // Where storage is forbidden, nothing was kept.
  }
}
