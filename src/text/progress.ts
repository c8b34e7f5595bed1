import area from 'virtual:text/area/progress';
import { catalog } from './language';

export const progressText = catalog(area);
