import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES } from '../../games/table';
import type { GameName } from '../../record/games';
import { useMusic } from '../../sound/music';
import { useGamepads } from '../../stage/input/use-gamepads';
import { current } from '../../storage/current';
import { hasSchool } from '../../storage/page';
import { homeText, shellText, termsText } from '../../text/messages';
import { nameOf, StudentTag } from '../../ui/Avatar';
import { Icon } from '../../ui/Icon';
import { MuteButton } from '../../ui/MuteButton';
import { Page } from '../../ui/Page';
import { useArrowKeys } from '../../ui/use-arrow-keys';
import { AssignmentList } from '../assignments/AssignmentList';
import { ContestNotice } from '../contest/ContestNotice';
import { LessonOffer } from '../lesson/LessonOffer';
import { useVoyage } from '../voyage/use-voyage';
import { ArcadeLinks } from './ArcadeLinks';
import { MissionLink } from './MissionLink';
import { MoreDialog } from './MoreDialog';
import { offerFor } from './offer';
import { VoyageLinks } from './VoyageLinks';
import './home.css';

function GameLink({ game, isCalm }: { game: GameName; isCalm: boolean }): VNode {
  const { Poster, colours } = GAMES[game];
  return (
    <a
      class="button home-game"
      style={{ '--colours': colours.join() }}
      href={`#/play/${game}${isCalm ? `?${GAMES[game].unhurried}` : ''}`}
    >
      <span class="home-poster">
        <Poster />
      </span>
      <span>
        <b>{termsText().games[game]}</b> <small>{homeText().blurbs[game]}</small>
      </span>
    </a>
  );
}

export function HomeScreen(): VNode {
  const text = homeText();
  const student = current.value;
  // Until the voyage has been read, home says nothing of progress, but its games can already be opened.
  const voyage = useVoyage();
  const summary = voyage?.summary;
  const offer = offerFor(student);
  const [showsMore, setShowsMore] = useState(false);
  useMusic('menu');
  useGamepads(null);
  useArrowKeys('.home-body a');

  const actions = (
    <>
      <MuteButton />
      <a class="button round" href="#/settings" aria-label={shellText().settings}>
        <Icon name="settings" />
      </a>
    </>
  );

  return (
    <Page
      title={nameOf(student)}
      heading={<StudentTag student={student} />}
      back="/"
      actions={actions}
      class="home"
    >
      <div class="home-body">
        {hasSchool && <LessonOffer />}
        <MissionLink student={student} voyage={voyage} />
        <div class="home-notices">
          {summary && <AssignmentList student={student} summary={summary} />}
          <ContestNotice key={student.id} student={student} />
        </div>
        <VoyageLinks voyage={voyage} />
        <div class="home-games">
          {offer.games.map((game) => (
            <GameLink game={game} isCalm={offer.isCalm} />
          ))}
        </div>
        <ArcadeLinks student={student} summary={summary} />
      </div>
      <footer class="row centred">
        <a class="button quiet" href="#/">
          <Icon name="person" />
          {text.switchStudent}
        </a>
        <button class="button quiet" data-testid="more" onClick={() => setShowsMore(true)}>
          <Icon name="grid" />
          {text.more}
        </button>
      </footer>
      {showsMore && <MoreDialog student={student} onClose={() => setShowsMore(false)} />}
    </Page>
  );
}
