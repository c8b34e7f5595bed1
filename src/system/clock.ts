import { dayOf } from '../core/days';

/** Minutes east of Greenwich. */
export function utcOffset(): number {
  return 0 - new Date().getTimezoneOffset();
}

export function today(): number {
  return dayOf(Date.now(), utcOffset());
}
