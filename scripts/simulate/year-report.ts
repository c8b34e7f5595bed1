// Prints the school year's figures, and the cases behind any that falls short.
import { expressionText, questionText } from '../../src/arithmetic/problem';
import { groupBy, sortedBy } from '../../src/core/lists';
import { sum } from '../../src/core/numbers';
import { familiesOf } from '../../src/learning/families';
import { percent, printTable, verdict, type Cell } from './print';
import type { Turn } from './year';
import { scoreOf, type MissionFigures, type YearFigures } from './year-figures';
import {
  claimsIn,
  figuresOf,
  isTrue,
  lastVerdicts,
  shareOf,
  shareRight,
  TARGETS,
  weeksByShare,
} from './year-targets';

/** How many of the worst cases each list shows. */
const CASES = 6;

const nameOf = ({ subject }: YearFigures): string => `${subject.ability} ${subject.age} ${subject.model}`;
const turnsOf = (missions: readonly MissionFigures[]): Turn[] => missions.flatMap(({ turns }) => turns);
const mean = (values: readonly number[]): string =>
  values.length > 0 ? (sum(values) / values.length).toFixed(1) : '';

/** The families that were asked most, as in `mul-7 3/8`: three right of eight. */
function familiesAsked(missions: readonly MissionFigures[]): string {
  const groups = groupBy(turnsOf(missions), ({ step }) => familiesOf(step)[0]?.id ?? expressionText(step));
  return sortedBy([...groups], ([, turns]) => -turns.length)
    .slice(0, 4)
    .map(([id, turns]) => `${id} ${scoreOf(turns).right}/${scoreOf(turns).asked}`)
    .join(', ');
}

function printTargets(years: readonly YearFigures[]): void {
  const all = figuresOf(years);
  const fall = all.rightBeforeCheck - all.rightAfterCheck;
  const missions = years.flatMap((year) => year.missions);
  const ownSteps = sum(missions.map(({ onDestination }) => onDestination));
  const mostlyOwn = shareOf(missions, ({ onDestination, turns }) => 2 * onDestination >= turns.length);
  const judged = (figure: number, isMet: boolean): string =>
    Number.isNaN(figure) ? 'no case' : verdict(isMet);
  printTable(
    'The school year',
    ['figure', 'reached', 'target', ''],
    [
      [
        'Missions running with nothing new, while doing well',
        all.longestStall,
        `≤ ${TARGETS.stalled}`,
        verdict(all.longestStall <= TARGETS.stalled),
      ],
      [
        'Right in the worst week',
        percent(all.worstWeek),
        `≥ ${percent(TARGETS.weekRight)}`,
        verdict(all.worstWeek >= TARGETS.weekRight),
      ],
      ['Weeks under that target', percent(all.poorWeeks)],
      [
        'Right before a bad check, and after',
        `${percent(all.rightBeforeCheck)} ${percent(all.rightAfterCheck)}`,
        `falls ≤ ${percent(TARGETS.fallAfterCheck)}`,
        judged(fall, fall <= TARGETS.fallAfterCheck),
      ],
      [
        'Claims of secure that are true',
        percent(all.trueClaims),
        `≥ ${percent(TARGETS.trueClaims)}`,
        judged(all.trueClaims, all.trueClaims >= TARGETS.trueClaims),
      ],
      ['First claims that are true', percent(all.trueFirstClaims)],
      [
        'Truly secure families claimed: all weeks, and the last',
        `${percent(all.found)} ${percent(all.foundAtEnd)}`,
      ],
      [
        'Steps about the destination, and missions with at least half',
        `${percent(ownSteps / turnsOf(missions).length)} ${percent(mostlyOwn)}`,
      ],
    ],
  );
}

function groupRow(name: string, years: readonly YearFigures[]): Cell[] {
  const group = figuresOf(years);
  const missions = years.flatMap((year) => year.missions);
  const last = years.map(lastVerdicts);
  return [
    name,
    mean(missions.map(({ turns }) => turns.length)),
    mean(missions.map(({ turns, asked }) => turns.length - asked)),
    mean(missions.map(({ fresh }) => fresh)),
    group.longestStall,
    ...[group.right, group.worstWeek, group.poorWeeks, group.rightBeforeCheck, group.rightAfterCheck].map(
      percent,
    ),
    mean(years.flatMap(({ checkScores }) => checkScores)),
    ...[group.trueClaims, group.meanRecall, group.foundAtEnd].map(percent),
    mean(last.map((verdicts) => verdicts.filter(({ isClaimed }) => isClaimed).length)),
    mean(last.map((verdicts) => verdicts.filter(isTrue).length)),
  ];
}

function printGroups(years: readonly YearFigures[], eachChild: boolean): void {
  const groupings: ((year: YearFigures) => string)[] = [
    ({ subject }) => `${subject.ability} ${subject.model}`,
    eachChild ? nameOf : ({ subject }) => `age ${subject.age}`,
  ];
  printTable(
    'By child. Steps, shown and new are per mission. Found, claimed and secure are families in the last week.',
    [
      'children',
      'steps',
      'shown',
      'new',
      'stall',
      'right',
      'worst',
      'poor',
      'before',
      'after',
      'check',
      'true',
      'recall',
      'found',
      'claimed',
      'secure',
    ],
    groupings.flatMap((keyOf) => [...groupBy(years, keyOf)].map(([name, group]) => groupRow(name, group))),
  );
}

/** Where the misses fall: on the first meeting with a sum, straight after it was shown, or on a later return. */
function printMisses(years: readonly YearFigures[]): void {
  const occasions = ['first asked', 'just shown', 'again today', 'from an earlier day'] as const;
  const turns = years.flatMap(({ subject, missions }) => {
    const lastMet = new Map<string, { mission: MissionFigures; wasShown: boolean }>();
    return missions.flatMap((mission) =>
      mission.turns.map((turn) => {
        const last = lastMet.get(expressionText(turn.step));
        lastMet.set(expressionText(turn.step), { mission, wasShown: turn.step.how === 'shown' });
        const occasion = occasions[!last ? 0 : last.mission !== mission ? 3 : last.wasShown ? 1 : 2];
        return { ...turn, occasion, group: `${subject.ability} ${subject.model}` };
      }),
    );
  });
  printTable(
    'Share of the questions, and right among them',
    ['children', ...occasions],
    [
      ...groupBy(
        turns.filter(({ step }) => step.how !== 'shown'),
        ({ group }) => group,
      ),
    ].map(([name, asked]) => [
      name,
      ...occasions.map((wanted) => {
        const some = asked.filter(({ occasion }) => occasion === wanted);
        return `${percent(some.length / asked.length)} ${percent(shareOf(some, ({ reply }) => reply.correct))}`;
      }),
    ]),
  );
}

function printWorstCases(years: readonly YearFigures[]): void {
  printTable(
    'The worst weeks',
    ['child', 'week', 'missions', 'right', 'asked most'],
    weeksByShare(years)
      .slice(0, CASES)
      .map(({ year, missions, right }) => [
        nameOf(year),
        missions[0]?.week ?? '',
        missions.length,
        percent(right),
        familiesAsked(missions),
      ]),
  );
  const stalls = years.flatMap((year) =>
    sortedBy(year.missions, ({ stalled }) => -stalled)
      .slice(0, 1)
      .map((mission) => ({ year, mission })),
  );
  printTable(
    'The longest stalls',
    ['child', 'until week', 'missions', 'asked most in the last'],
    sortedBy(stalls, ({ mission }) => -mission.stalled)
      .slice(0, CASES)
      .filter(({ mission }) => mission.stalled > 0)
      .map(({ year, mission }) => [nameOf(year), mission.week, mission.stalled, familiesAsked([mission])]),
  );
  const checks = years.flatMap((year) => year.badChecks.map((check) => ({ ...check, year })));
  printTable(
    'The largest falls after a bad check',
    ['child', 'week', 'score', 'before', 'after', 'asked most after'],
    sortedBy(checks, ({ before, after }) => shareRight([after]) - shareRight([before]))
      .slice(0, CASES)
      .map(({ year, score, before, after }) => [
        nameOf(year),
        after.week,
        score,
        percent(shareRight([before])),
        percent(shareRight([after])),
        familiesAsked([after]),
      ]),
  );
}

function printFamilies(years: readonly YearFigures[], everyFamily: boolean): void {
  const families = [
    ...groupBy(
      years.flatMap(({ verdicts }) => verdicts),
      ({ family }) => family.id,
    ),
  ].map(([id, verdicts]) => ({
    id,
    ...claimsIn(verdicts),
    falseClaims: verdicts.filter((one) => one.isClaimed && !isTrue(one)).length,
    unclaimed: verdicts.filter((one) => !one.isClaimed && isTrue(one)).length,
  }));
  const worst = (field: 'falseClaims' | 'unclaimed'): typeof families =>
    sortedBy(families, (family) => -family[field]).slice(0, CASES);
  printTable(
    `${everyFamily ? 'Every family' : 'The families most often claimed falsely, and then most often overlooked'}, in child-weeks`,
    ['family', 'claims', 'false', 'recall when claimed', 'secure but unclaimed', 'found'],
    (everyFamily ? families : [...worst('falseClaims'), ...worst('unclaimed')]).map(
      ({ id, claims, falseClaims, meanRecall, unclaimed, found }) => [
        id,
        claims,
        falseClaims,
        percent(meanRecall),
        unclaimed,
        percent(found),
      ],
    ),
  );
}

/** Every step of every mission, and each week's claims with the true share recalled. */
function printTrace(year: YearFigures): void {
  const stepText = ({ step, reply }: Turn): string => {
    const sumText = questionText(step).replaceAll(' ', '');
    return step.how === 'shown'
      ? `[${sumText}]`
      : `${sumText}${reply.correct ? '' : '✗'}:${(reply.thinkMs / 1000).toFixed(1)}${step.how === 'chosen' ? '' : step.how === 'typed' ? 't' : 'd'}`;
  };
  console.log(`\n${nameOf(year)}: [shown], ✗ missed, :seconds, t typed, d caught`);
  for (const [week, verdicts] of groupBy(year.verdicts, (one) => String(one.week))) {
    for (const { turns, right, asked, fresh } of year.missions.filter(
      (mission) => String(mission.week) === week,
    ))
      console.log(`week ${week}, ${right}/${asked}, ${fresh} new: ${turns.map(stepText).join(' ')}`);
    const claims = verdicts.filter(({ isClaimed }) => isClaimed);
    console.log(
      `  secure: ${claims.map(({ family, recall }) => `${family.id} ${percent(recall)}`).join(', ')}`,
    );
  }
}

export function printYears(
  years: readonly YearFigures[],
  { detail, trace }: { detail: boolean; trace: boolean },
): void {
  if (trace) years.forEach(printTrace);
  printTargets(years);
  printGroups(years, detail);
  printMisses(years);
  printWorstCases(years);
  printFamilies(years, detail);
}
