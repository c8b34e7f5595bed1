import { useEffect } from 'preact/hooks';
import type { Student } from '../../../record/student';
import type { Lesson } from '../../../school/routes/lesson';
import { keepInTab, keptInTab } from '../../../stage/tab-memory';
import { lessons, type Timed } from '../../../sync/lesson';

/** The lesson of the student's class. The tab remembers it, for a reload with no network. */
export function useOwnLesson({ id }: Student): Timed<Lesson> | null {
  const tabName = `lesson:${id}`;
  const heard = lessons.value.get(id);
  useEffect(() => void (heard !== undefined && keepInTab(tabName, heard)), [heard]);
  return heard === undefined ? (keptInTab<Timed<Lesson> | null>(tabName) ?? null) : heard;
}

export function announceJoining(_student: Student, _lesson: Lesson): void {}
