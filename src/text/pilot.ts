import area from 'virtual:text/area/pilot';
import { catalog } from './language';

/** Setting a pilot up, and installing: what the first screen leads to, and does not need itself. */
export const pilotText = catalog(area);
