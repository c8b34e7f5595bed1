import type { VNode } from 'preact';
import { link } from '../../sync/link';
import { currentAccount, syncState, teacherAccount } from '../../sync/state';
import { signInText } from '../../text/sign-in';
import { Icon } from '../../ui/Icon';
import { isBetweenStudents } from '../../ui/preferences';
import { job } from '../teacher/jobs';
import './sync-state.css';

const ICONS = { synced: 'tick', waiting: 'turnRight', offline: 'clock', 'signed-out': 'person' } as const;

/** It is no live region: it changes at every answer. */
export function SyncState(): VNode | null {
  const text = signInText();
  const { accounts, shared } = link.value;
  if (accounts.length === 0 && !shared) return null;
  const own = currentAccount.value;
  // A guest's play goes nowhere, whoever else is signed in here.
  const isUnsent = !own && !teacherAccount.value && !isBetweenStudents.value;
  // An import or a restore is on its way from the press, before it has written anything.
  const isSaving = job.value?.kind === 'saving' && syncState.value === 'synced';
  const state = isUnsent ? 'signed-out' : isSaving ? 'waiting' : syncState.value;
  const forPictures = shared ? text.needsSignIn : text.needsNewLink;
  const advice = own?.isShutOut && (own.way === 'card' ? text.needsNewCard : forPictures);
  return (
    <aside class="sync-state" aria-label={text.stateLabel} data-testid="sync-state" data-value={state}>
      <Icon name={ICONS[state]} />
      {advice || text.states[state]}
    </aside>
  );
}
