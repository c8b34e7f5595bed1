import { joinDetails } from '../../text/details';
import { progressText } from '../../text/progress';
import { termsText } from '../../text/terms';

/** `mul-hard-fast-calm` becomes "Multiply · Hard · Fast · Calm mode". A word from a later version stays as it is. */
export function modeName(mode: string): string {
  const { operations, difficulties, speeds, paces, modes, calm, recall } = termsText();
  const words = {
    ...operations,
    ...difficulties,
    ...speeds,
    ...paces,
    ...modes,
    calm,
    recall,
    ...progressText().modes,
  };
  const names = new Map(Object.entries(words));
  return joinDetails(mode.split('-').map((word) => names.get(word) ?? word));
}
