import area from 'virtual:text/area/roster';
import { catalog } from './language';

export const rosterText = catalog(area);
