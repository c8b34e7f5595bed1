import { itemAt } from '../../src/core/lists';
import { sum } from '../../src/core/numbers';
import { startPostgres } from '../postgres';
import { CLASS_SIZE, openCampus, type Campus } from './load/campus';
import { ANSWER_EVERY_MS, delaysOf, prepareLesson, type Lesson } from './load/lesson';
import { openProjector } from './load/projector';
import { fill, pushCosts } from './load/storage';
import { median, percentile, row, type Bench } from './support';

const TARGETS = { acknowledgedMs: 250, megabytes: 300, shownMs: 1000 };
/** Connections open in this time, and its answers are left out. */
const WARM_UP_MS = 2 * ANSWER_EVERY_MS;

const spread = (values: readonly number[]): string =>
  `median ${median(values).toFixed(0)} ms, 95% within ${percentile(values, 0.95).toFixed(0)} ms, ` +
  `slowest ${values.reduce((a, b) => Math.max(a, b)).toFixed(0)} ms, of ${values.length}`;

function delayRow(what: string, values: readonly number[], targetMs: number): void {
  row(what, spread(values), `95% within ${targetMs} ms`, percentile(values, 0.95) <= targetMs);
}

/** Every class has a lesson at once. `from` is when the warm-up ended. */
async function teach(
  { classrooms }: Campus,
  seconds: number,
  beforePlay?: () => unknown,
): Promise<{ lessons: Lesson[]; from: number }> {
  const plays = [];
  for (const classroom of classrooms) plays.push(await prepareLesson(classroom));
  await beforePlay?.();
  const start = Date.now();
  const from = start + WARM_UP_MS;
  return { from, lessons: await Promise.all(plays.map((play) => play(start, from + 1000 * seconds))) };
}

async function measureCosts(name: string, bench: Bench, campus: Campus, postgresUrl: string): Promise<void> {
  const stored = await fill(campus, bench.answers);
  const empty = await openCampus(CLASS_SIZE, postgresUrl);
  try {
    await Promise.all([campus.restart(), empty.restart()]);
    const [none = NaN, many = NaN] = await pushCosts([empty, campus]);
    const measured = `${none.toFixed(2)} ms and ${many.toFixed(2)} ms (${(many / none).toFixed(2)} ×)`;
    row(`${name}: a push with no answers stored, and with ${stored}`, measured, 'the same');
  } finally {
    await empty.close();
  }
}

async function measureLoad(name: string, bench: Bench, campus: Campus): Promise<void> {
  let cpuBefore = 0;
  const { lessons, from } = await teach(campus, bench.seconds, () => (cpuBefore = campus.cpuSeconds()));
  const cpuMs =
    (1000 * (campus.cpuSeconds() - cpuBefore)) / sum(lessons.map(({ answers }) => answers.length));
  row(
    `${name}: the server's processor time for each answer, with pulls and projectors`,
    `${cpuMs.toFixed(2)} ms`,
  );
  const waits = lessons.flatMap(({ answers }) =>
    answers.flatMap(({ at, ackedAt }) => (at < from ? [] : ackedAt - at)),
  );
  delayRow(
    `${name}: an answer of ${bench.children} children's is acknowledged`,
    waits,
    TARGETS.acknowledgedMs,
  );
  const delays = lessons.flatMap((lesson) => delaysOf(lesson, lesson.sightings, from));
  delayRow(`${name}: a hit reaches one of ${lessons.length} simulated projectors`, delays, TARGETS.shownMs);

  let closeProjector: Awaited<ReturnType<typeof openProjector>> | undefined;
  const shown = await teach(campus, bench.seconds / 2, async () => {
    closeProjector = await openProjector(bench, campus.url(), itemAt(campus.classrooms, 0));
  });
  const drawn = delaysOf(itemAt(shown.lessons, 0), (await closeProjector?.()) ?? [], shown.from);
  delayRow(`${name}: a hit is drawn on the real projector page, under that load`, drawn, TARGETS.shownMs);

  const peaks = campus.peakMegabytes();
  row(
    `${name}: peak memory of each server process`,
    peaks.map((peak) => `${peak.toFixed(0)} MB`).join(' and '),
    `${TARGETS.megabytes} MB`,
    peaks.every((peak) => peak < TARGETS.megabytes),
  );
}

async function measureStore(name: string, bench: Bench, postgresUrl = ''): Promise<void> {
  const campus = await openCampus(bench.children, postgresUrl);
  try {
    await measureCosts(name, bench, campus, postgresUrl);
    await measureLoad(name, bench, campus);
  } finally {
    await campus.close();
  }
}

export async function benchSchool(bench: Bench): Promise<void> {
  await measureStore('SQLite', bench);
  const postgres = await startPostgres();
  await measureStore('PostgreSQL', bench, postgres.url).finally(postgres.remove);
}
