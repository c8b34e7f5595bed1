import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { starsFor } from '../../learning/rewards';
import { useMusic } from '../../sound/music';
import { readAloud } from '../../stage/announcer';
import { useGamepads } from '../../stage/input/use-gamepads';
import { Finale } from '../../stage/screens/Finale';
import { FactChips, NewRewards } from '../../stage/screens/RoundReport';
import { homeText } from '../../text/home';
import { missionText } from '../../text/mission';
import { Page } from '../../ui/Page';
import { Stars } from '../../ui/Stars';
import { chartOf, worldIn } from '../../voyage/chart';
import { Arrival } from '../voyage/Arrival';
import { Briefing } from '../voyage/Briefing';
import type { Voyage } from '../voyage/use-voyage';
import type { Flight } from './flight';
import { tallyOf } from './tally';

export function Debrief({ flight, voyage }: { flight: Flight; voyage: Voyage }): VNode {
  const text = missionText();
  const { student, summary: after, log } = voyage;
  const { before } = flight;
  const { mission, trip, destination, guarded } = flight.state.value;
  const chart = chartOf(after, student, log, trip.day);
  const reached = worldIn(chart, trip.planet);
  const { asked, right, improved, met } = tallyOf(mission.past);
  const gained = after.totals.known - before.totals.known;
  useMusic('finale');
  useGamepads(null);
  useEffect(() => readAloud(homeText().missionDone, [{ student }]), []);
  return (
    <Page title={homeText().missionDone} class="result debrief">
      <Finale level={0} />
      <div class="result-reports" data-testid="result" data-value="done">
        <section class="panel stack round-report">
          <Stars count={starsFor(right, asked)} />
          {reached && <Briefing world={reached} lifeBefore={destination?.life} />}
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
      <Arrival
        {...voyage}
        won={guarded && log.won.includes(guarded.planet.id) ? worldIn(chart, guarded.planet.id) : undefined}
      />
    </Page>
  );
}
