import type { VNode } from 'preact';
import { ICONS, type IconName } from '../art/icons';

/** These point the way that the language runs. Left and right never turn round. */
const FOLLOW_READING: IconName[] = ['back', 'onward', 'send'];

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg
      class={FOLLOW_READING.includes(name) ? 'icon follows-reading' : 'icon'}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={ICONS[name]} />
    </svg>
  );
}
