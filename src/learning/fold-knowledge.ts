// What one answer says of its own topic, of facts not yet met, and of its families.
import type { Sum } from '../arithmetic/problem';
import { range } from '../core/numbers';
import type { Answer, Round } from '../record/round';
import { groundsOf } from './estimate';
import { cellOf, factAt } from './facts';
import { familyById } from './families';
import { isKnown, masteryOf, withAnswer, type Mastery, type MasteryMap } from './mastery';
import { memberOf, topicOf } from './members';
import { firstChance, learnFrom } from './prior';
import { judged, NOT_BEGUN, withEarned } from './proof';
import { isNewTo } from './standing';
import type { Totals } from './totals';

/** A summary that is being added to. */
export interface Draft {
  totals: Totals;
  mastery: Record<keyof MasteryMap, Record<string, Mastery>>;
}

/** Releases 1 and 2 gave a table's certificate once each fact of its row was known. It stays earned. */
function foldOldCertificate(draft: Draft, fact: Sum, day: number): void {
  const { operation } = fact;
  const [row] = cellOf(fact);
  const family = familyById(`${operation}-${row}`);
  const isKnownAt = (column: number): boolean =>
    isKnown(masteryOf(draft.mastery, factAt(operation, row, column)));
  if (!family || !range(1, 12).every(isKnownAt)) return;
  const { families } = draft.totals;
  families[family.id] = withEarned(draft, family, families[family.id] ?? NOT_BEGUN, day);
}

/** `sum` is the one that the answer is credited to. */
export function foldKnowledge(
  draft: Draft,
  sum: Sum,
  answer: Answer,
  day: number,
  { release }: Pick<Round, 'release'>,
): void {
  const { totals, mastery } = draft;
  const [records, topic, member] = [mastery[sum.operation], topicOf(sum), memberOf(sum)];
  const before = records[topic];
  const chance = member && !before?.asked ? firstChance(member, groundsOf(draft)) : 0;
  const [after, habits] = withAnswer(mastery, totals.habits, sum, answer, day, chance);
  totals.habits = habits;
  totals.sinceNew = member && (!before?.asked || isNewTo(draft, member)) ? 0 : totals.sinceNew + 1;
  if (member && !before) learnFrom(member, after.memory.knew ?? 0, groundsOf(draft));
  records[topic] = after;
  if (!member) return;

  if (member.home.isSampled) {
    const drawn = (totals.drawn[topic] ?? '').padEnd(member.place, '0');
    totals.drawn[topic] = `${drawn.slice(0, member.place)}1${drawn.slice(member.place + 1)}`;
  }
  for (const family of member.families) {
    const record = judged(draft, family, member, day);
    if (record) totals.families[family.id] = record;
  }
  const gained = member.isOnMap ? Number(isKnown(after)) - Number(isKnown(before)) : 0;
  totals.known += gained;
  totals.mostKnown = Math.max(totals.mostKnown, totals.known);
  if (gained > 0 && release === undefined) foldOldCertificate(draft, sum, day);
}
