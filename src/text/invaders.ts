import area from 'virtual:text/area/invaders';
import { catalog } from './language';

export const invadersText = catalog(area);
