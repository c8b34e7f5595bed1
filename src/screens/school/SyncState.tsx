import type { VNode } from 'preact';
import { link } from '../../sync/link';
import { currentAccount, syncState } from '../../sync/state';
import { signInText } from '../../text/sign-in';
import { Icon } from '../../ui/Icon';
import './sync-state.css';

const ICONS = { synced: 'tick', waiting: 'turnRight', offline: 'clock', 'signed-out': 'person' } as const;

/** It is no live region: it changes at every answer. */
export function SyncState(): VNode | null {
  const text = signInText();
  const { accounts, shared } = link.value;
  if (accounts.length === 0 && !shared) return null;
  const state = syncState.value;
  const own = currentAccount.value;
  const advice = own?.isShutOut && (own.way === 'card' ? text.needsNewCard : text.needsSignIn);
  return (
    <aside class="sync-state" aria-label={text.stateLabel} data-testid="sync-state" data-value={state}>
      <Icon name={ICONS[state]} />
      {advice || text.states[state]}
    </aside>
  );
}
