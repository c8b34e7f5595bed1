import * as v from 'valibot';

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const finite = v.pipe(v.number(), v.finite());
export const id = v.pipe(v.string(), v.regex(/^[0-9A-Z]{10,32}$/));
