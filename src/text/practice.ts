import area from 'virtual:text/area/practice';
import { catalog } from './language';

export const practiceText = catalog(area);
