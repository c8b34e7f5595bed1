import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 60_000;

/** Gives the first truthy result of `attempt`, which may fail until then. */
export async function until(what, attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (let cause; ; await sleep(50)) {
    const result = await attempt().catch((error) => void (cause = error));
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`, { cause });
  }
}
