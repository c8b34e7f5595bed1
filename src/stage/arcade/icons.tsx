import type { VNode } from 'preact';

export function GhostIcon(): VNode {
  return (
    <svg class="ghost-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M3 11a9 9 0 0 1 18 0v12l-3-3-3 3-3-3-3 3-3-3-3 3z" fill="currentColor" />
      <path d="M10.5 9v3M16.5 9v3" />
    </svg>
  );
}

export function RocketIcon(): VNode {
  return (
    <svg class="rocket-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M24 12Q18 5 10 7L3 3l2 7-5 2 5 2-2 7 7-4q8 2 14-5z" fill="currentColor" />
      <path d="M15 12h.1" />
    </svg>
  );
}
