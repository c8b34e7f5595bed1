import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameText } from '../../text/messages';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { MuteButton } from '../../ui/MuteButton';
import type { Guide } from '../game';
import type { Session } from '../session';
import { HowToPlay } from './HowToPlay';

export function PauseMenu({ session, guide }: { session: Session; guide: Guide }): VNode {
  const text = gameText();
  const [showsRules, setShowsRules] = useState(false);
  const question = session.asking.value;
  const { PauseOptions } = session.match;
  const resume = (): void => session.resume();

  // No button has focus, so that a player who is still pressing Space does not answer the question.
  if (question) {
    return (
      <Dialog key={question} title={text.questions[question]} testId="paused" onClose={resume}>
        <p class="soft keyboard-only">{text.confirmHint}</p>
        <div class="dialog-buttons">
          <button class="button primary" onClick={resume}>
            <Icon name="play" />
            {text.resume}
          </button>
          <button class="button" onClick={() => session.confirm()}>
            <Icon name={question === 'exit' ? 'home' : 'turnLeft'} />
            {text[question]}
          </button>
        </div>
      </Dialog>
    );
  }
  return (
    <>
      <Dialog title={text.paused} testId="paused" class="pause-menu" onClose={resume}>
        <button class="button primary big" data-autofocus data-resumes onClick={resume}>
          <Icon name="play" />
          {text.resume}
        </button>
        {PauseOptions && <PauseOptions />}
        <div class="dialog-buttons">
          {session.canRestart && (
            <button class="button" onClick={() => session.command('restart')}>
              <Icon name="turnLeft" />
              {text.restart}
            </button>
          )}
          <button class="button" onClick={() => session.command('exit')}>
            <Icon name="home" />
            {text.exit}
          </button>
          <button class="button" onClick={() => setShowsRules(true)}>
            <Icon name="help" />
            {text.howToPlay}
          </button>
          <MuteButton />
        </div>
      </Dialog>
      {showsRules && (
        <HowToPlay guide={guide} canRestart={session.canRestart} onClose={() => setShowsRules(false)} />
      )}
    </>
  );
}
