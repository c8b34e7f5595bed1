import area from 'virtual:text/area/result';
import { catalog } from './language';

/** The end of a round. */
export const resultText = catalog(area);
