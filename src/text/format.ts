import { dateOfDay, weekStartOf, type Weekday } from '../core/days';
import { language } from './language';
import { regionOf } from './region';

/** The browser's own regional form where it fits the language, so that dates read as they do locally. */
export const regionalTag = (): string => regionOf(language.value);

/** With the digits that sums are written in, and the calendar of the app's weeks and months. */
export const locale = (): string => `${regionalTag()}-u-ca-gregory-nu-latn`;

export function formatDay(
  day: number,
  options: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short' },
): string {
  return dateOfDay(day).toLocaleDateString(locale(), { ...options, timeZone: 'UTC' });
}

export const formatWeekday = (weekday: Weekday): string =>
  formatDay(weekStartOf(0, weekday), { weekday: 'long' });

export function formatMoment(time: number): string {
  return new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatNumber(value: number, fractionDigits = 0): string {
  return value.toLocaleString(locale(), {
    minimumFractionDigits: fractionDigits,
    maximumFractionDigits: fractionDigits,
  });
}

export function formatSeconds(seconds: number): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return seconds.toLocaleString(locale(), {
    ...digits,
    style: 'unit',
    unit: 'second',
    unitDisplay: 'narrow',
  });
}

/** "2, 5 and 10". English has no comma before "and", as in the schoolbooks of most who read it. */
export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(language.value === 'en' ? 'en-GB' : language.value).format(items);
}
