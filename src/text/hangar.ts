import area from 'virtual:text/area/hangar';
import { catalog } from './language';

export const hangarText = catalog(area);
