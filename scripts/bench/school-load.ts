import { itemAt } from '../../src/core/lists';
import { startPostgres } from '../postgres';
import { CLASS_SIZE, openCampus, type Campus } from './load/campus';
import { delaysOf, prepareLesson, type Lesson } from './load/lesson';
import { ANSWER_EVERY_MS, preparePractice, type Play, type Pushed } from './load/practice';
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

interface Taught {
  /** When the warm-up ended. */
  readonly from: number;
  readonly lessons: Lesson[];
  readonly waits: number[];
  readonly cpuMsEach: number;
}

/** The first `lessonCount` classes have a live lesson, and the others practise. */
async function teach(
  campus: Campus,
  lessonCount: number,
  seconds: number,
  beforePlay?: () => unknown,
): Promise<Taught> {
  const [live, practising] = [[] as Play<Lesson>[], [] as Play<Pushed[]>[]];
  for (const [place, classroom] of campus.classrooms.entries()) {
    if (place < lessonCount) live.push(await prepareLesson(classroom));
    else practising.push(await preparePractice(classroom));
  }
  await beforePlay?.();
  const [start, cpuBefore] = [Date.now(), campus.cpuSeconds()];
  const from = start + WARM_UP_MS;
  const playAll = <Result>(plays: Play<Result>[]): Promise<Result[]> =>
    Promise.all(plays.map((play) => play(start, from + 1000 * seconds)));
  const [lessons, practised] = await Promise.all([playAll(live), playAll(practising)]);
  const answers = [...lessons.map((lesson) => lesson.answers), ...practised].flat();
  return {
    from,
    lessons,
    waits: answers.flatMap(({ at, ackedAt }) => (at < from ? [] : ackedAt - at)),
    cpuMsEach: (1000 * (campus.cpuSeconds() - cpuBefore)) / answers.length,
  };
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

async function measureLoad(name: string, bench: Bench, campus: Campus, lessonCount: number): Promise<void> {
  const what = `${name}, ${bench.children} children, live lessons: ${lessonCount}`;
  const { lessons, from, waits, cpuMsEach } = await teach(campus, lessonCount, bench.seconds);
  row(`${what}: the server's processor time for each answer`, `${cpuMsEach.toFixed(2)} ms`);
  delayRow(`${what}: a push is acknowledged`, waits, TARGETS.acknowledgedMs);
  const delays = lessons.flatMap((lesson) => delaysOf(lesson, lesson.sightings, from));
  delayRow(`${what}: a hit reaches a simulated projector`, delays, TARGETS.shownMs);
  const peaks = campus.peakMegabytes();
  row(
    `${what}: peak memory of each server process so far`,
    peaks.map((peak) => `${peak.toFixed(0)} MB`).join(' and '),
    `${TARGETS.megabytes} MB`,
    peaks.every((peak) => peak < TARGETS.megabytes),
  );
}

async function measureProjector(name: string, bench: Bench, campus: Campus): Promise<void> {
  let closeProjector: Awaited<ReturnType<typeof openProjector>> | undefined;
  const { lessons, from } = await teach(campus, 1, bench.seconds / 2, async () => {
    closeProjector = await openProjector(bench, campus.url(), itemAt(campus.classrooms, 0));
  });
  const drawn = delaysOf(itemAt(lessons, 0), (await closeProjector?.()) ?? [], from);
  delayRow(`${name}: a hit is drawn on the real projector page, under that load`, drawn, TARGETS.shownMs);
}

async function measureStore(name: string, bench: Bench, postgresUrl = ''): Promise<void> {
  const campus = await openCampus(bench.children, postgresUrl);
  try {
    await measureCosts(name, bench, campus, postgresUrl);
    await measureLoad(name, bench, campus, 1);
    await measureProjector(name, bench, campus);
    await measureLoad(name, bench, campus, campus.classrooms.length);
  } finally {
    await campus.close();
  }
}

export async function benchSchool(bench: Bench): Promise<void> {
  await measureStore('SQLite', bench);
  const postgres = await startPostgres();
  await measureStore('PostgreSQL', bench, postgres.url).finally(postgres.remove);
}
