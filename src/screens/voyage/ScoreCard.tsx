import type { VNode } from 'preact';
import { alienDrawing } from '../../art/aliens';
import { starDrawing } from '../../art/scenery';
import { range } from '../../core/numbers';
import { isYoung } from '../../learning/curriculum';
import { masteryOf } from '../../learning/mastery';
import { missionTallyOf } from '../../learning/mission-tally';
import { starsFor } from '../../learning/rewards';
import type { Summary } from '../../learning/summary';
import { FactChips, NewRewards } from '../../stage/shell/RoundReport';
import { formatNumber } from '../../text/format';
import { missionText, resultText, termsText, voyageText } from '../../text/messages';
import { Art } from '../../ui/Art';
import { bestBefore, type Best, type RunResult } from '../../voyage/loadout';
import { PartWay } from './PartWay';
import type { Voyage } from './use-voyage';

const MOST_FACTS_SHOWN = 3;
/** With more answers than this to the next star, to speak of it would only be a reproach. */
const NEAR_A_STAR = 2;

/** Only the stars that were earned: an empty place would read as a failure. */
function EarnedStars({ count }: { count: number }): VNode {
  return (
    <span
      class="earned-stars"
      role="img"
      aria-label={termsText().stars({ count })}
      data-testid="stars"
      data-value={count}
    >
      {range(1, count).map((place) => (
        <span style={{ '--place': 3 * place }}>
          <Art drawing={starDrawing()} />
        </span>
      ))}
    </span>
  );
}

/** For a child who cannot read: an alien for each right answer, in rows of ten. */
function Haul({ right, asked }: RunResult): VNode {
  const text = missionText();
  return (
    <div
      class="haul"
      role="img"
      aria-label={`${text.rightFirstTime}: ${text.outOf({ right, asked })}`}
      data-testid="right-first-time"
      data-value={right}
    >
      {range(1, right).map((place) => (
        <span style={{ '--place': place }}>
          <Art drawing={alienDrawing(Math.ceil(place / 5), 1, 'cheeky')} />
        </span>
      ))}
    </div>
  );
}

function BestNote({ best, score }: { best: Best; score: number }): VNode {
  const text = missionText();
  const isBeaten = score > best.score;
  const values = { score: formatNumber(best.score) };
  const [beaten, standing] = best.isForLength
    ? [text.newBestForLength, text.bestForLength(values)]
    : [resultText().newBest, text.best(values)];
  return (
    <small class={isBeaten ? 'new-best' : 'soft'} data-testid="best" data-value={Math.max(best.score, score)}>
      {isBeaten ? beaten : standing}
    </small>
  );
}

interface Props {
  voyage: Voyage;
  before: Summary;
  result: RunResult;
}

function Details({ voyage, before, result }: Props): VNode {
  const text = missionText();
  const { right, asked, bestCombo, shieldBonus, past } = result;
  const { improved, met } = missionTallyOf(
    past,
    (fact) => masteryOf(before.mastery, fact)?.recent.slice(-1)[0]?.[1],
  );
  const needed = range(right + 1, right + NEAR_A_STAR).find(
    (more) => !result.loadout.isFight && starsFor(more, asked) > starsFor(right, asked),
  );
  const [title, facts] = improved.length > 0 ? [text.improved, improved] : [text.met, met];
  return (
    <>
      <dl class="debrief-figures">
        <div>
          <dt>{text.rightFirstTime}</dt>
          <dd data-testid="right-first-time" data-value={right}>
            {text.outOf({ right, asked })}
          </dd>
        </div>
        <div>
          <dt>{text.bestCombo}</dt>
          <dd>{bestCombo}</dd>
        </div>
        {shieldBonus > 0 && (
          <div>
            <dt>{text.shieldBonus}</dt>
            <dd>{formatNumber(shieldBonus)}</dd>
          </div>
        )}
      </dl>
      {needed !== undefined && (
        <p class="near-star">{voyageText().nearStar({ count: starsFor(needed, asked), needed, asked })}</p>
      )}
      {facts.length > 0 && <FactChips title={title} facts={facts.slice(-MOST_FACTS_SHOWN)} />}
      <NewRewards before={before} after={voyage.summary} />
    </>
  );
}

/** A run's one score, beside the student's best. */
export function ScoreCard(props: Props): VNode {
  const { voyage, result } = props;
  const { score, right, asked } = result;
  const { isFight } = result.loadout;
  const stars = starsFor(right, asked);
  const best = bestBefore(result, voyage.log);
  const isWordless = isYoung(voyage.student);
  return (
    <section class="panel debrief-score">
      <div class="score-line">
        {!isFight && <EarnedStars count={stars} />}
        <p>
          <span class="visually-hidden">{termsText().score}</span>{' '}
          <b data-testid="score" data-value={score}>
            {formatNumber(score)}
          </b>{' '}
          {best && (score > best.score || !isWordless) && <BestNote best={best} score={score} />}
        </p>
      </div>
      {isWordless ? <Haul {...result} /> : <Details {...props} />}
      {!isFight && <PartWay {...voyage} gained={stars} />}
    </section>
  );
}
