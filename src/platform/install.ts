import { signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export type InstallWay = 'prompt' | 'ios' | 'needsHttps' | null;

let browserPrompt: InstallPrompt | undefined;

export function isInstalled(): boolean {
  // An app on an iPad's home screen may not match the media query.
  const isOnHomeScreen = 'standalone' in navigator && navigator.standalone === true;
  return isOnHomeScreen || matchMedia('(display-mode: standalone)').matches;
}

function firstWay(): InstallWay {
  if (isInstalled()) return null;
  if (!isSecureContext) return 'needsHttps';
  // An iPad calls itself a Mac.
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0 ? 'ios' : null;
}

export const installWay = signal(firstWay());

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  browserPrompt = event as InstallPrompt;
  installWay.value = 'prompt';
});

addEventListener('appinstalled', () => (installWay.value = null));

export function promptToInstall(): void {
  void browserPrompt?.prompt();
  installWay.value = null;
}

/** Asks the browser not to clear our storage when it runs short. It may say no. */
export function requestLastingStorage(): void {
  if (isSecureContext) navigator.storage?.persist?.().catch(() => undefined);
}
