import { setTimeout as sleep } from 'node:timers/promises';
import { DRILL_STEPS } from '../../../src/learning/drill';
import type { Round } from '../../../src/record/round';
import { LONGEST_LESSON_MINUTES } from '../../../src/school/lesson/fight';
import { endLesson, startLesson, WATCH_EVERY_MS, watchLesson } from '../../../src/school/routes/lesson';
import { BRISK, PULL_IS_DUE, USUAL } from '../../../src/school/sync/pace';
import type { Child, Classroom } from './campus';
import { asChange, roundWith, withAnswer } from './rounds';

export const ANSWER_EVERY_MS = 3000;
/** For the last hits to show. */
const TAIL_MS = 3000;

/** A total, and when it was first seen. */
export type Sighting = readonly [hits: number, at: number];

export interface Lesson {
  /** When each answer was due, and when it was acknowledged. */
  readonly answers: { readonly at: number; readonly ackedAt: number }[];
  readonly sightings: Sighting[];
  /** Hits in the rounds that were under way at the start. */
  readonly hitsAtStart: number;
}

const until = (time: number): Promise<void> => sleep(Math.max(0, time - Date.now()));

/** Answers fall due by the clock, however slow the server is. Like a real device, it has one request out at a time. */
async function play(child: Child, first: Round, from: number, to: number, lesson: Lesson): Promise<void> {
  let round = first;
  let due = from + Math.random() * ANSWER_EVERY_MS;
  let pulledAt = from - Math.random() * BRISK.pullMs;
  while (due < to) {
    await until(Math.min(due, pulledAt + BRISK.pullMs));
    const unsent = new Map<string, Round>();
    const times: number[] = [];
    for (; due <= Date.now() && due < to; due += ANSWER_EVERY_MS) {
      if (round.answers.length >= DRILL_STEPS) round = roundWith(child.id, 0, Date.now(), round.lesson);
      round = withAnswer(round);
      // Of a round that has only grown, just the new answers go.
      unsent.set(round.id, {
        ...round,
        answers: [...(unsent.get(round.id)?.answers ?? []), ...round.answers.slice(-1)],
      });
      times.push(due);
    }
    if (times.length > 0) await child.push([...unsent.values()].map(asChange));
    lesson.answers.push(...times.map((at) => ({ at, ackedAt: Date.now() })));
    if (Date.now() - pulledAt < PULL_IS_DUE * BRISK.pullMs) continue;
    await child.pull();
    pulledAt = Date.now();
  }
}

async function repeatUntil(to: number, everyMs: number, ask: () => Promise<unknown>): Promise<void> {
  await until(Math.min(to, Date.now() + Math.random() * everyMs));
  while (Date.now() < to) {
    const next = Math.min(to, Date.now() + everyMs);
    await ask();
    await until(next);
  }
}

/** Starts the class's lesson, with each child part of the way through a round. The result plays it between two times. */
export async function prepareLesson({
  id: classId,
  teacher,
  children,
}: Classroom): Promise<(from: number, to: number) => Promise<Lesson>> {
  const { id } = await teacher.send(startLesson, { classIds: [classId], minutes: LONGEST_LESSON_MINUTES });
  const watch = async (): Promise<number> => (await teacher.send(watchLesson, { classId })).lesson?.hits ?? 0;
  const players = children.map((child, place) => ({
    child,
    round: roundWith(child.id, 1 + (place % DRILL_STEPS), Date.now(), id),
  }));
  await Promise.all(
    players.map(({ child, round }) => child.push([asChange(round)]).then(() => child.pull())),
  );
  await teacher.skipAhead();
  const hitsAtStart = await watch();

  return async (from, to) => {
    const lesson: Lesson = { answers: [], sightings: [], hitsAtStart };
    const look = async (): Promise<number> => lesson.sightings.push([await watch(), Date.now()]);
    await Promise.all([
      ...players.map(({ child, round }) => play(child, round, from, to, lesson)),
      repeatUntil(to + TAIL_MS, WATCH_EVERY_MS, look),
      repeatUntil(to, USUAL.pullMs, () => teacher.pull()),
    ]);
    await look();
    await teacher.send(endLesson, { lessonId: id });
    const counted = (await watch()) - hitsAtStart;
    if (counted !== lesson.answers.length)
      throw new Error(`A class made ${lesson.answers.length} hits, and the server counted ${counted}`);
    return lesson;
  };
}

/** For each hit from that time on: how long until the total stood at least as high as that hit made it. */
export function delaysOf(
  { answers, hitsAtStart }: Lesson,
  sightings: readonly Sighting[],
  from: number,
): number[] {
  return answers
    .map(({ at }) => at)
    .sort((a, b) => a - b)
    .flatMap((at, place) =>
      at < from ? [] : (sightings.find(([hits]) => hits > hitsAtStart + place)?.[1] ?? Infinity) - at,
    );
}
