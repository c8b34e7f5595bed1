import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../src/core/random';
import { id } from '../../../src/record/fields';
import { createId, STUDENT_ID_LENGTH } from '../../../src/record/ids';

describe('an id', () => {
  it('is one that the record accepts, without letters that are easily misread', () => {
    const random = seededRandom(1);
    const ids = Array.from({ length: 500 }, () => createId(STUDENT_ID_LENGTH, random));
    expect(ids.filter((text) => !v.is(id, text) || /[ILOU]/.test(text))).toEqual([]);
    expect(new Set(ids).size).toBe(500);
  });
});
