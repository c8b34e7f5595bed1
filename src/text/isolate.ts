// Compiled messages pass their parameters through these, so that a name or a sum cannot reorder the words around it.

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** For a sentence that runs from right to left. */
export const isolate = (value: string | number): string => `\u2068${value}\u2069`;

/** For any other, where only a value in Arabic, Hebrew or the like needs it. */
export const isolateRightToLeft = (value: string | number): string =>
  RIGHT_TO_LEFT.test(String(value)) ? isolate(value) : String(value);
