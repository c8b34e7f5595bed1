import type { VNode } from 'preact';
import type { IconName } from '../../art/icons';
import { PAINTS, shipDrawing } from '../../art/ships';
import { cyclic } from '../../core/lists';
import { GAMES } from '../../games/table';
import { emptySummary } from '../../learning/summary';
import type { GameName } from '../../record/games';
import { useMusic } from '../../sound/music';
import { today } from '../../system/clock';
import { current, isGuest } from '../../storage/current';
import { homeText } from '../../text/home';
import { shellText } from '../../text/shell';
import { termsText } from '../../text/terms';
import { Art } from '../../ui/Art';
import { nameOf, StudentTag } from '../../ui/Avatar';
import { Icon } from '../../ui/Icon';
import { MuteButton } from '../../ui/MuteButton';
import { Page } from '../../ui/Page';
import { useSummary } from '../../ui/use-summary';
import { RankBar } from '../hangar/RankBar';
import { Assignments } from './Assignments';
import { offerFor } from './offer';
import './home.css';

function GameLink({ game, isCalm }: { game: GameName; isCalm: boolean }): VNode {
  const { Poster, colours } = GAMES[game];
  return (
    <a
      class="button home-game"
      style={{ '--colours': colours.join() }}
      href={`#/play/${game}${isCalm ? '?calm=1' : ''}`}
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

function Tile({ to, icon, label }: { to: string; icon: IconName; label: string }): VNode {
  return (
    <a class={`button home-tile home-${icon}`} href={`#${to}`}>
      <Icon name={icon} />
      {label}
    </a>
  );
}

export function HomeScreen(): VNode {
  const text = homeText();
  const student = current.value;
  const summary = useSummary(student.id) ?? emptySummary();
  const isDone = (summary.totals.days[today()]?.missions ?? 0) > 0;
  const offer = offerFor(student);
  useMusic('menu');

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
      <a class={`button primary home-mission ${isDone ? 'done' : ''}`} href="#/mission">
        <span class="home-mission-icon">
          <Icon name={isDone ? 'tick' : 'play'} />
        </span>
        <span>
          <b>{isDone ? text.missionDone : text.mission}</b>{' '}
          <small>{isDone ? text.missionAgain : text.missionDetail}</small>
        </span>
      </a>
      <Assignments student={student} summary={summary} />
      <div class="home-games">
        {offer.games.map((game) => (
          <GameLink game={game} isCalm={offer.isCalm} />
        ))}
      </div>
      <div class="home-tiles">
        {offer.hasPractice && <Tile to="/practice" icon="target" label={text.practice} />}
        {offer.hasCheck && <Tile to="/check" icon="clock" label={text.check} />}
        <Tile to="/progress" icon="grid" label={text.progress} />
        <a class="button home-hangar" href="#/hangar">
          <Art drawing={shipDrawing(student.ship, cyclic(PAINTS, student.paint))} />
          <span class="visually-hidden">{text.hangar}:</span>
          <RankBar summary={summary} />
        </a>
      </div>
      <footer class="row centred">
        <a class="button quiet" href="#/">
          <Icon name="person" />
          {text.switchStudent}
        </a>
        <a class="button quiet" href="#/code">
          <Icon name="key" />
          {shellText().enterCode}
        </a>
        {!isGuest(student.id) && (
          <a class="button quiet" href="#/hand-in">
            <Icon name="send" />
            {text.handIn}
          </a>
        )}
      </footer>
    </Page>
  );
}
