import area from 'virtual:text/area/lesson';
import { catalog } from './language';

export const lessonText = catalog(area);
