import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { route } from '../../platform/route';
import { current, isGuest } from '../../storage/current';
import { gameText } from '../../text/game';
import { termsText } from '../../text/terms';
import { StudentTag } from '../../ui/Avatar';
import { useAutofocus } from '../../ui/focus';
import { Icon } from '../../ui/Icon';
import { MuteButton } from '../../ui/MuteButton';
import { Page } from '../../ui/Page';
import type { GameGuide, Host } from '../game';
import { ControlHint } from './ControlHint';
import { HowToPlay } from './later';
import './instructions.css';

interface Props {
  guide: GameGuide;
  host: Host;
  picture: ComponentChildren;
  briefing: ComponentChildren;
  onStart: () => void;
  children: ComponentChildren;
}

function StudentLink(): VNode {
  return (
    <a class="button student-link" href={`#/?next=${encodeURIComponent(route.value.address)}`}>
      <span class="visually-hidden">{gameText().changeStudent}:</span>
      <StudentTag student={current.value} />
    </a>
  );
}

export function Instructions({ guide, host, picture, briefing, onStart, children }: Props): VNode {
  const text = gameText();
  const [showsRules, setShowsRules] = useState(false);
  const startRef = useAutofocus<HTMLButtonElement>();
  return (
    <Page
      title={termsText().games[guide.id]}
      back={host.kind === 'embed' ? undefined : '/home'}
      actions={
        <>
          {host.kind === 'app' && <StudentLink />}
          <MuteButton />
        </>
      }
      class="instructions"
    >
      <div class="instructions-scroll" data-testid="instructions" tabIndex={children ? undefined : 0}>
        <div class={`instructions-body ${children ? '' : 'brief'}`}>
          <section class="panel briefing">
            <div class="briefing-picture">{picture}</div>
            <div class="stack">
              {briefing}
              <p class="row centred briefing-keys">
                <ControlHint guide={guide} action="move" />
                <ControlHint guide={guide} action="fire" />
              </p>
              {host.kind !== 'embed' && isGuest(current.value.id) && <p class="soft">{text.guestNote}</p>}
            </div>
          </section>
          {children && <section class="panel stack set-up">{children}</section>}
        </div>
      </div>
      <div class="start-bar">
        <button class="button how-to-button" onClick={() => setShowsRules(true)}>
          <Icon name="help" />
          <span>{text.howToPlay}</span>
        </button>
        <button ref={startRef} class="button primary big" data-testid="start" onClick={onStart}>
          <Icon name="play" />
          {text.startMission}
        </button>
      </div>
      {showsRules && <HowToPlay guide={guide} onClose={() => setShowsRules(false)} />}
    </Page>
  );
}
