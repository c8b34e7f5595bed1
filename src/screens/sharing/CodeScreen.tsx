import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { invitationAddress, readInvitation } from '../../classroom/invitation';
import { orRefusal, Refusal } from '../../classroom/refusal';
import { go, route } from '../../platform/route';
import { refusalsText } from '../../text/refusals';
import { sharingText } from '../../text/sharing';
import { Fault } from '../../ui/Fault';
import { Page } from '../../ui/Page';
import { AssignmentOffer } from './AssignmentOffer';
import { CardOffer } from './CardOffer';
import './code.css';

function CodeForm({ initial, refusal }: { initial: string; refusal?: Refusal }): VNode {
  const text = sharingText();
  const [typed, setTyped] = useState(initial);

  function submit(event: Event): void {
    event.preventDefault();
    go(invitationAddress(encodeURIComponent(typed.replace(/\p{Cs}/gu, ''))), { replace: true });
  }

  return (
    <form class="panel stack" onSubmit={submit}>
      <label class="field">
        {text.typeCode}
        <input
          class="input code-input"
          data-testid="code"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-invalid={refusal !== undefined}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {refusal && (
        <Fault
          message={refusalsText()[refusal.reason]}
          data-testid="import-error"
          data-value={refusal.reason}
        />
      )}
      <button class="button primary big">{text.go}</button>
    </form>
  );
}

/** One place for both kinds of code, whether typed or carried by a link. */
export function CodeScreen(): VNode {
  const carried = route.value.params.get('c');
  const found = carried === null ? undefined : orRefusal(() => readInvitation(carried));
  return (
    <Page title={sharingText().codeTitle} back="/" class="narrow code-screen">
      {!found || found instanceof Refusal ? (
        <CodeForm initial={carried ?? ''} refusal={found} />
      ) : 'card' in found ? (
        <CardOffer key={carried} card={found.card} />
      ) : (
        <AssignmentOffer key={carried} code={found.assignment} />
      )}
    </Page>
  );
}
