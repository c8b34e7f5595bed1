// The figures of progress, worked out from raw rounds with none of the app's logic.
import { secureFamilies } from './secure.js';

const DAY_MS = 86_400_000;
const dayOf = (time, { utcOffset }) => Math.floor((time + utcOffset * 60_000) / DAY_MS);
const mondayOf = (day) => day - ((new Date(day * DAY_MS).getUTCDay() + 6) % 7);
const mean = (numbers) => (numbers.length ? numbers.reduce((a, b) => a + b) / numbers.length : null);
const ascending = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);
const count = (items, holds) => items.filter(holds).length;

function isOnTheFactMap({ operation, left, right }) {
  const other = { add: left, mul: left, sub: left - right, div: left / right }[operation];
  const size = operation === 'add' || operation === 'sub' ? 9 : 12;
  return [other, right].every((side) => side >= 1 && side <= size);
}

export function childFrom(rounds, today) {
  const answers = rounds.flatMap((round) =>
    round.answers.map((answer) => ({ ...answer, day: dayOf(answer.at, round) })),
  );
  const days = ascending(answers.map(({ day }) => day));
  const timed = answers.filter(
    (one) => one.correct && !one.retry && one.how !== 'caught' && isOnTheFactMap(one),
  );
  const speeds = ascending(days.map(mondayOf)).flatMap((monday) => {
    const times = timed
      .filter(({ day }) => mondayOf(day) === monday)
      .map(({ thinkMs, typingMs = 0 }) => Math.min(20, Math.max(0, thinkMs - typingMs) / 1000));
    return times.length >= 10 ? [[monday, mean(times)]] : [];
  });
  const checks = rounds
    .filter(({ activity, outcome }) => activity === 'check' && outcome)
    .sort((a, b) => a.startedAt - b.startedAt)
    .map((round) => {
      const missed = round.answers.slice(3).filter(({ correct }) => !correct);
      return {
        monday: mondayOf(dayOf(round.startedAt, round)),
        isTimed: round.mode !== 'untimed',
        score: 25 - missed.length,
        missed: missed.map(({ left, right }) => `${Math.min(left, right)} × ${Math.max(left, right)}`),
      };
    });
  const { secureOn, knownBy, learntBy } = secureFamilies(rounds, dayOf);
  const known = knownBy(today);
  const gainedOn = (day) => secureOn(day).filter((id) => !known.includes(id));
  const slipped = known.filter((id) => !secureOn(today).includes(id));
  const daysAWeek = days.length / Math.max(1, (today + 1 - days[0]) / 7);
  return { days, daysAWeek, speeds: new Map(speeds), checks, known, slipped, secureOn, gainedOn, learntBy };
}

/** What a page should show of these children, from their first day until today. */
export function figuresFrom(children, today) {
  const first = mondayOf(Math.min(...children.map(({ days }) => days[0])));
  const mondays = Array.from({ length: (mondayOf(today) - first) / 7 + 1 }, (_, week) => first + 7 * week);
  const gainedOn = (day) => mean(children.map((child) => child.gainedOn(Math.min(day, today)).length));
  const checks = children.flatMap((child) => child.checks);
  const timed = children.map((child) => child.checks.filter(({ isTimed }) => isTimed));
  const latest = timed.flatMap((own) => own.slice(-1));
  const twice = timed.filter(({ length }) => length > 1);
  const speeds = children.map((child) => [...child.speeds.values()]).filter(({ length }) => length > 1);
  return {
    gained: gainedOn(today),
    gainers: count(children, (child) => child.gainedOn(today).length > 0),
    known: mean(children.map(({ known }) => known.length)),
    slipped: mean(children.map(({ slipped }) => slipped.length)),
    secure: mean(children.map((child) => child.secureOn(today).length)),
    gainedByWeek: mondays.map((monday) => gainedOn(monday + 6)),
    firstSpeed: mean(speeds.map((own) => own[0])),
    speed: mean(speeds.map((own) => own.at(-1))),
    speedByWeek: mondays.map((monday) => mean(children.flatMap((child) => child.speeds.get(monday) ?? []))),
    daysAWeek: mean(children.map(({ daysAWeek }) => daysAWeek)),
    check: mean(latest.map(({ score }) => score)),
    checkChange: [0, -1].map((place) => mean(twice.map((own) => own.at(place).score))),
    sat: latest.length,
    checkWeeks: ascending(checks.map(({ monday }) => monday)).map((monday) => {
      const all = checks.filter((check) => check.monday === monday);
      const scores = all.flatMap(({ isTimed, score }) => (isTimed ? score : []));
      const range = scores.length ? ascending([Math.min(...scores), Math.max(...scores)]).join('–') : '–';
      return [
        scores.length,
        mean(scores),
        range,
        count(scores, (score) => score === 25),
        all.length - scores.length,
      ];
    }),
    bands: [
      [25, 25],
      [21, 24],
      [16, 20],
      [11, 15],
      [0, 10],
    ].map(([low, high]) => count(latest, ({ score }) => score >= low && score <= high)),
    missedBy: (question) => count(latest, ({ missed }) => missed.includes(question)),
    missed: [...new Set(latest.flatMap(({ missed }) => missed))],
    families: [...new Set(children.flatMap((child) => [...child.known, ...child.secureOn(today)]))],
    family: (id) =>
      [
        ({ known }) => known,
        (child) => child.gainedOn(today),
        ({ slipped }) => slipped,
        (child) => child.secureOn(today),
      ].map((idsOf) => count(children, (child) => idsOf(child).includes(id))),
  };
}
