import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useBusy } from '../../platform/busy';
import { go } from '../../platform/route';
import { useMusic } from '../../sound/music';
import { gameText } from '../../text/game';
import { clearNotices, notify } from '../../ui/Notices';
import type { GameGuide, Host } from '../game';
import { useGamepads } from '../input/use-gamepads';
import { useKeyboard } from '../input/use-keyboard';
import type { Match } from '../match';
import { createSession, type Session } from '../session';
import { Instructions } from './Instructions';
import { fetchExtrasSoon, Result } from './later';
import { Play } from './Play';

interface Props {
  guide: GameGuide;
  host: Host;
  /** Parameters of the address that could not be used. */
  rejected: readonly string[];
  picture: ComponentChildren;
  /** A sentence that says what to do. */
  briefing: ComponentChildren;
  /** Starts at the level of the set-up, unless given one. */
  begin: (level?: number) => Promise<Match>;
  /** The set-up. */
  children?: ComponentChildren;
}

/** The lifecycle that both games share: instructions, play, pause, result. */
export function GameShell({ guide, host, rejected, picture, briefing, begin, children }: Props): VNode {
  const [round, setRound] = useState<{ session: Session; number: number } | null>(null);
  const session = round?.session ?? null;
  const phase = session?.phase.value;
  const outcome = phase === 'over' ? session?.match.outcome.value : null;
  // A mission goes straight on, unless there is a game over to explain.
  const goesOn = host.kind === 'mission' && outcome === 'done';

  async function start(level?: number): Promise<void> {
    const next = createSession(await begin(level), {
      restart: () => void start(level),
      exit: () => (host.kind === 'embed' ? setRound(null) : go('/home')),
    });
    fetchExtrasSoon();
    clearNotices();
    setRound((previous) => ({ session: next, number: (previous?.number ?? 0) + 1 }));
  }

  useBusy(session !== null);
  useKeyboard(session);
  useGamepads(session);
  useMusic(
    phase === 'paused' ? null : outcome === 'won' ? 'finale' : phase && phase !== 'over' ? guide.id : 'menu',
  );

  useEffect(() => {
    if (rejected.length > 0) notify(gameText().badSettings({ names: rejected.join(', ') }));
  }, []);

  useLayoutEffect(() => () => session?.match.leave(), [session]);

  useEffect(() => {
    if (goesOn) host.onDone();
  }, [goesOn]);

  if (!round) {
    return (
      <Instructions
        guide={guide}
        host={host}
        picture={picture}
        briefing={briefing}
        onStart={() => void start()}
      >
        {children}
      </Instructions>
    );
  }
  if (outcome && !goesOn) {
    return (
      <Result
        match={round.session.match}
        host={host}
        onPlay={(level) => void start(level)}
        onSetUp={() => setRound(null)}
      />
    );
  }
  return <Play key={round.number} session={round.session} guide={guide} />;
}
