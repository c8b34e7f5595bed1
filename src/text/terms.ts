import area from 'virtual:text/area/terms';
import { catalog } from './language';

/** Words that several screens share. */
export const termsText = catalog(area);
