import type { VNode } from 'preact';
import { GROWTH_TERMS } from '../../classroom/figures/growth';
import type { Progress } from '../../classroom/figures/progress';
import { recordOf } from '../../core/lists';
import { formatSeconds } from '../../text/format';
import { growthText } from '../../text/messages';
import { bare, changeText, gainText, meanText, scoreText, shareText } from './figure-text';
import './progress.css';

interface TileProps {
  name: 'gained' | 'speed' | 'check' | 'days';
  value: number | null | undefined;
  figure: string;
  notes: readonly (string | false | null)[];
}

function Tile({ name, value, figure, notes }: TileProps): VNode {
  return (
    <div data-testid={`progress-${name}`} data-value={bare(value)}>
      <dt>{growthText().figures[name]}</dt>
      <dd>
        <bdi class="headline-figure">{figure}</bdi>
        <small class="soft">{notes.filter(Boolean).join(' ')}</small>
      </dd>
    </div>
  );
}

/** The four figures of a period. Each says whom it counts, so that it can be quoted alone. */
export function Headlines({ progress }: { progress: Progress }): VNode {
  const { notes } = growthText();
  const { students, practised, judged, gainers, gained, speed, checks, daysAWeek } = progress;
  const isMany = students > 1;
  const count = (mean: number | null): string => meanText(mean, students);
  const checkChange = changeText(checks.change, count);
  return (
    <dl class="headlines">
      <Tile
        name="gained"
        value={gained}
        figure={gainText(gained, students)}
        notes={[
          judged > 0 && notes.start(recordOf(GROWTH_TERMS, (term) => count(progress[term]))),
          judged > 0 && isMany && notes.gainers({ gainers, judged }),
        ]}
      />
      <Tile
        name="speed"
        value={speed?.latest}
        figure={changeText(speed, formatSeconds)}
        notes={[
          speed ? notes.speed : notes.noSpeed,
          speed && isMany && notes.counted({ count: speed.students }),
        ]}
      />
      <Tile
        name="check"
        value={checks.mean}
        figure={scoreText(checks.mean, students)}
        notes={[
          checks.sat === 0 && notes.noCheck,
          checks.sat > 0 &&
            isMany &&
            notes.fullMarks({
              count: checks.fullMarks,
              sat: checks.sat,
              share: shareText(checks.fullMarks, checks.sat),
            }),
          checks.change && notes.checkChange({ change: checkChange }),
          checks.change && isMany && notes.counted({ count: checks.change.students }),
        ]}
      />
      <Tile
        name="days"
        value={daysAWeek}
        figure={meanText(daysAWeek)}
        notes={[isMany && notes.practised({ practised, students }), practised > 0 && notes.days]}
      />
    </dl>
  );
}
