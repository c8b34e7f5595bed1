import { groupBy, unique } from '../../core/lists';
import { foldName } from '../../record/names';
import { LONGEST_CLASS_NAME } from '../identity';
import { remembered } from './remembered';

/** A class name's key for comparing: "3b" and "3-B" are the class 3B, but "1/2" is not 12. */
export const foldClass = remembered(
  (className) => foldName(className.replace(/(\d)[\p{P}\s]+(?=\d)/gu, '$1|')) || className,
);

/** Shortens long class names in the middle, since sections differ at the end. Different names stay different. */
export function shortClassNames(classNames: readonly string[]): Map<string, string> {
  const half = LONGEST_CLASS_NAME / 2;
  const cut = ([...letters]: string, mark = '…'): string =>
    [...letters.slice(0, half - mark.length), mark, ...letters.slice(-half)].join('');
  const long = unique(classNames).filter(([...letters]) => letters.length > LONGEST_CLASS_NAME);
  const clashes = [...groupBy(long.sort(), (className) => cut(className)).values()];
  return new Map(
    clashes.flatMap((names) => names.map((one, place) => [one, cut(one, place ? `…${place + 1}…` : '…')])),
  );
}
