import area from 'virtual:text/area/fact-map';
import { catalog } from './language';

export const factMapText = catalog(area);
