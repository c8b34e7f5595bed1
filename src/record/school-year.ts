import { range } from '../core/numbers';

/** Those that can be chosen: ages 5 to 12. */
export const SCHOOL_YEARS: readonly number[] = range(0, 7);

export const ageOf = (schoolYear: number): number => schoolYear + 5;
