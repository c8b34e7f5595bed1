import area from 'virtual:text/area/names';
import { catalog } from './language';

/** Proper names. A creature's is a start, by species, joined to an end, by look, so that no two are alike. */
export const namesText = catalog(area);
