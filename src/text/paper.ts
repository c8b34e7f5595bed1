import area from 'virtual:text/area/paper';
import { catalog } from './language';

export const paperText = catalog(area);
