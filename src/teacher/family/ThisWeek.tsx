import type { VNode } from 'preact';
import { growthIn } from '../../classroom/figures/growth';
import { weekOf } from '../../classroom/figures/news';
import type { Snapshot } from '../../classroom/figures/snapshot';
import { today } from '../../system/clock';
import { formatDay } from '../../text/format';
import { familyText } from '../../text/messages';
import { familyNames } from '../findings/family-names';
import { CheckScore } from '../progress/CheckScore';

const longDate = (day: number): string => formatDay(day, { dateStyle: 'long' });

/** The last seven days, and the growth since the child's first. */
export function ThisWeek({ snapshot }: { snapshot: Snapshot }): VNode {
  const text = familyText();
  const week = weekOf(snapshot, today());
  const { days, minutes } = week;
  const { firstDay, lastDay, checks, families } = snapshot;
  const check = checks[checks.length - 1];
  const { start, gained, slipped } = growthIn(snapshot, -Infinity, today());
  return (
    <section class="family-part">
      <h3>{text.thisWeek}</h3>
      <p>
        {days > 0 ? text.played({ days, minutes }) : text.away}{' '}
        {days === 0 && lastDay !== null && text.lastPlayed({ date: longDate(lastDay) })}
      </p>
      {(['secured', 'slipped'] as const).map(
        (kind) =>
          week[kind].length > 0 && (
            <p data-testid={`${kind}-families`} data-value={week[kind].map(({ id }) => id).join(' ')}>
              <b>{text.lists[kind]}</b> {familyNames(week[kind])}
            </p>
          ),
      )}
      {firstDay !== null && Object.keys(families).length > 0 && (
        <>
          <h3>{text.since({ date: longDate(firstDay) })}</h3>
          <p data-testid="since-start" data-value={gained.length}>
            {text.gained({ gained: gained.length, start: start.length })}{' '}
            {slipped.length > 0 && text.slippedSince({ count: slipped.length })}
          </p>
        </>
      )}
      {check && (
        <p>
          {text.latestCheck({ date: longDate(check.day) })} <CheckScore check={check} />
        </p>
      )}
    </section>
  );
}
