import signsByTag from 'virtual:text/signs';
import { regionalTag } from './format';
import { language } from './language';

/** A sum as the reader's schoolbooks write it: `7 × 8` is `7 · 8` in German. A sign must stand alone, so `2×` stays. */
export function written(sum: string): string {
  const signs = signsByTag[regionalTag()] ?? signsByTag[language.value];
  return signs ? sum.replace(/\S+/g, (word) => (word.length === 1 && signs[word]) || word) : sum;
}
