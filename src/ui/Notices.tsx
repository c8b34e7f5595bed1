import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import './notices.css';

const SHOWN_MS = 5000;
const notices = signal<readonly string[]>([]);
let held: Set<string> | undefined;

/** Shows a short message over whichever screen is open. */
export function notify(message: string): void {
  if (held) return void held.add(message);
  if (notices.peek().includes(message)) return;
  notices.value = [...notices.peek(), message];
  setTimeout(() => (notices.value = notices.peek().filter((other) => other !== message)), SHOWN_MS);
}

/** For a screen with nothing that may be covered: clears the notices, and keeps new ones until it lets go. */
export function holdNotices(): () => void {
  const waiting = (held = new Set<string>());
  notices.value = [];
  return () => {
    if (held === waiting) held = undefined;
    waiting.forEach(notify);
  };
}

export function Notices({ children }: { children?: ComponentChildren }): VNode {
  return (
    <div class="notices" role="status">
      {notices.value.map((message) => (
        <p key={message} class="notice passing">
          {message}
        </p>
      ))}
      {children}
    </div>
  );
}
