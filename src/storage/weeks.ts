// The school's week, for screens.
import { weekStartOf, type Weekday } from '../core/days';
import { firstWeekdayIn } from '../record/directory';
import { localFirstWeekday, today } from '../system/clock';
import { directory } from './page';

let localDay: Weekday | undefined;

/** The day on which a class's week starts, or the school's if no class is named. */
export const firstWeekday = (classId?: string): Weekday =>
  firstWeekdayIn(directory.value, classId) ?? (localDay ??= localFirstWeekday());

/** The first day of the present week. */
export const thisWeek = (classId?: string): number => weekStartOf(today(), firstWeekday(classId));
