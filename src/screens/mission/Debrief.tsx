import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Mission } from '../../learning/mission';
import { starsFor } from '../../learning/rewards';
import type { Summary } from '../../learning/summary';
import { useMusic } from '../../sound/music';
import { readAloud } from '../../stage/announcer';
import { useGamepads } from '../../stage/input/use-gamepads';
import { Finale } from '../../stage/screens/Finale';
import { FactChips, NewRewards } from '../../stage/screens/RoundReport';
import { current } from '../../storage/current';
import { homeText } from '../../text/home';
import { missionText } from '../../text/mission';
import { termsText } from '../../text/terms';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { Stars } from '../../ui/Stars';
import { tallyOf } from './tally';

interface Props {
  past: Mission['past'];
  before: Summary;
  after: Summary;
}

export function Debrief({ past, before, after }: Props): VNode {
  const text = missionText();
  const { asked, right, improved, met } = tallyOf(past);
  const gained = after.totals.known - before.totals.known;
  useMusic('finale');
  useGamepads(null);
  useEffect(() => readAloud(homeText().missionDone, [{ student: current.peek() }]), []);
  return (
    <Page title={homeText().missionDone} class="result debrief">
      <Finale level={0} />
      <div class="result-reports" data-testid="result" data-value="done">
        <section class="panel stack round-report">
          <Stars count={starsFor(right, asked)} />
          <dl class="result-figures">
            <div class="result-score">
              <dt>{text.rightFirstTime}</dt>
              <dd data-testid="right-first-time" data-value={right}>
                {text.outOf({ right, asked })}
              </dd>
            </div>
            {after.totals.known > 0 && (
              <div>
                <dt>{text.factsKnown}</dt>
                <dd>
                  {after.totals.known} {gained > 0 && `(+${gained})`}
                </dd>
              </div>
            )}
          </dl>
          {improved.length > 0 && <FactChips title={text.improved} facts={improved} />}
          {met.length > 0 && <FactChips title={text.met} facts={met} />}
          {improved.length + met.length === 0 && <p>{text.everyTryHelps}</p>}
          <NewRewards before={before} after={after} />
        </section>
      </div>
      <div class="row centred">
        <a class="button primary big" href="#/home">
          <Icon name="home" />
          {termsText().home}
        </a>
        <a class="button" href="#/progress">
          <Icon name="grid" />
          {homeText().progress}
        </a>
      </div>
    </Page>
  );
}
