// Why a student needs help, in words for an adult.
import type { VNode } from 'preact';
import { questionText, type Sum } from '../arithmetic/problem';
import { needsIn, type Concern, type Need } from '../classroom/figures/needs';
import { familiesTitle, familyList } from '../text/families';
import { formatList } from '../text/format';
import { isolate } from '../text/isolate';
import { deskText, teacherText } from '../text/messages';
import { written } from '../text/signs';

const FAMILIES_NAMED = 3;
const FACTS_NAMED = 3;

/** A question for the inside of a sentence, which keeps its order and stays on one line. */
const unbroken = (fact: Sum): string => isolate(written(questionText(fact)).replace(/ /g, '\u00a0'));

/** What lies behind these needs: slowness, or the first mistake that one shows, or else the facts that are missed. */
export function causeText(needs: readonly Need[]): string {
  const text = deskText().reasons;
  const [{ facts, isSlow } = { facts: [], isSlow: false }] = needs;
  const { mistake } = needs.find((need) => need.mistake) ?? {};
  if (mistake && !isSlow) {
    const question = unbroken(mistake.sum);
    return text.mistake({ mistake: text.mistakes[mistake.kind], question, given: mistake.given });
  }
  const named = formatList(facts.slice(0, FACTS_NAMED).map((fact) => unbroken(fact)));
  return isSlow ? text.slow({ facts: named }) : text.missing({ facts: named });
}

function Reason({ concern }: { concern: Concern }): VNode {
  const text = deskText().reasons;
  if (concern.kind === 'notStarted') return <li>{text.notStarted}</li>;
  if (concern.kind === 'behind') return <li>{text.behind({ secure: concern.secure, due: concern.due })}</li>;
  if (concern.kind !== 'families')
    return <li>{teacherText().concerns[concern.kind]({ figure: concern.figure })}</li>;
  const named = concern.needs.slice(0, FAMILIES_NAMED);
  const families = named.map(({ family }) => family);
  const more = concern.needs.length - named.length;
  return (
    <li data-testid="needed-families" data-value={families.map(({ id }) => id).join(' ')}>
      <b>{familiesTitle(families)}</b> {more > 0 && text.more({ count: more })}
      <br />
      {causeText(named)}
    </li>
  );
}

export function Concerns({ concerns }: { concerns: readonly Concern[] }): VNode {
  // A child can be behind and stuck on nothing, and their teacher still needs somewhere to start.
  const gaps =
    needsIn(concerns).length > 0 ? [] : concerns.flatMap((one) => (one.kind === 'behind' ? one.gaps : []));
  return (
    <ul class="plain-list teacher-concerns">
      {concerns.map((concern) => (
        <Reason concern={concern} />
      ))}
      {gaps.length > 0 && (
        <li>{deskText().reasons.gaps({ families: familyList(gaps.slice(0, FAMILIES_NAMED)) })}</li>
      )}
    </ul>
  );
}
