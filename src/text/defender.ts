import area from 'virtual:text/area/defender';
import { catalog } from './language';

export const defenderText = catalog(area);
