import area from 'virtual:text/area/teacher';
import { catalog } from './language';

export const teacherText = catalog(area);
