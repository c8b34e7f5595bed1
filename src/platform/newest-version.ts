/**
 * Looks for a new version, and has it take over without asking. Resolves with whether there was one: the page then
 * reloads at the same address, as it does after Update.
 */
export async function takeNewestVersion(): Promise<boolean> {
  const registration = await (navigator as Partial<Navigator>).serviceWorker?.getRegistration();
  if (registration?.active?.scriptURL !== new URL('sw.js', location.href).href) return false;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  if (worker?.state === 'installing')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  if (!worker || worker.state === 'redundant') return false;
  worker.postMessage({ type: 'SKIP_WAITING' });
  return true;
}
