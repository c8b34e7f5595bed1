import area from 'virtual:text/area/game';
import { catalog } from './language';

export const gameText = catalog(area);
