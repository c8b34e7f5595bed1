import { dayOf, mondayOf } from '../core/days';
import { addTo, datedKey, endsMission } from '../learning/totals';
import { crc32 } from '../record/checksum';
import type { Round } from '../record/round';

/** `tries` and `right` leave out second tries at a problem. */
export type DayTally = readonly [answers: number, tries: number, right: number, activeMs: number];

export interface Account {
  answers: number;
  lastOrder: number;
  days: Record<number, DayTally>;
  /** By round. */
  checks: Record<string, readonly [at: number, day: number, score: number]>;
  /** Right first tries, by assignment code. */
  assignments: Record<string, number>;
  /** As in `Work`. */
  dated: Record<string, number>;
  /** For release 1's rounds: the `order` with which each ends, since its reports name no device. */
  ends: number[];
}

/** A student's work by where it was played, so that copies of it can be told from more of it. */
export type Ledger = Readonly<Record<number, Readonly<Account>>>;

/** Even for work from a device that has an id, and odd for release 1's. */
export function sourceOf({ studentId, device }: Pick<Round, 'studentId' | 'device'>): number {
  return 2 * crc32(`${studentId}/${device ?? ''}`) + Number(device === undefined);
}

export const isFromRelease1 = (source: number): boolean => source % 2 === 1;

const lastOrderOf = (round: Round | undefined): number | undefined =>
  round?.answers[round.answers.length - 1]?.order;

function addToDay({ days }: Account, day: number, more: DayTally): void {
  const [answers, tries, right, activeMs] = days[day] ?? [0, 0, 0, 0];
  days[day] = [answers + more[0], tries + more[1], right + more[2], activeMs + more[3]];
}

function enter(account: Account, round: Round, earlier?: Round): void {
  for (const { at, order, retry, correct } of round.answers.slice(earlier?.answers.length)) {
    const right = Number(correct && !retry);
    account.answers++;
    account.lastOrder = Math.max(account.lastOrder, order);
    addToDay(account, dayOf(at, round.utcOffset), [1, Number(!retry), right, 0]);
    if (!round.assignment) continue;
    addTo(account.assignments, round.assignment, right);
    addTo(account.dated, datedKey(round.assignment, mondayOf(dayOf(at, round.utcOffset))), right);
  }
  const day = dayOf(round.startedAt, round.utcOffset);
  addToDay(account, day, [0, 0, 0, round.activeMs - (earlier?.activeMs ?? 0)]);
  if (round.activity === 'check' && round.outcome)
    account.checks[round.id] = [round.startedAt, day, round.score];
  const routine = endsMission(round) ? 'mission' : round.activity === 'check' && 'check';
  if (routine && round.outcome) account.dated[datedKey(routine, day)] = 1;

  const end = lastOrderOf(round);
  if (round.device !== undefined || end === undefined) return;
  const replaced = account.ends.indexOf(lastOrderOf(earlier) ?? NaN);
  if (replaced >= 0) account.ends.splice(replaced, 1);
  account.ends.push(end);
}

function copyOf(account: Account | undefined): Account {
  return {
    answers: account?.answers ?? 0,
    lastOrder: account?.lastOrder ?? 0,
    days: { ...account?.days },
    checks: { ...account?.checks },
    assignments: { ...account?.assignments },
    dated: { ...account?.dated },
    ends: [...(account?.ends ?? [])],
  };
}

/** Each round comes with the revision of it that the ledger already holds, if any. */
export function withRounds(
  ledger: Ledger,
  rounds: readonly (readonly [round: Round, earlier?: Round])[],
): Ledger {
  const changed: Record<number, Account> = {};
  for (const [round, earlier] of rounds) {
    const source = sourceOf(round);
    enter((changed[source] ??= copyOf(ledger[source])), round, earlier);
  }
  for (const { ends } of Object.values(changed)) ends.sort((a, b) => a - b);
  return { ...ledger, ...changed };
}

export function ledgerOf(rounds: readonly Round[]): Ledger {
  return withRounds(
    {},
    rounds.map((round) => [round]),
  );
}
