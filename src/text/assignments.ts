import area from 'virtual:text/area/assignments';
import { catalog } from './language';

export const assignmentsText = catalog(area);
