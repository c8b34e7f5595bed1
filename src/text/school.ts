import area from 'virtual:text/area/school';
import { catalog } from './language';

export const schoolText = catalog(area);
