import area from 'virtual:text/area/homework';
import { catalog } from './language';

export const homeworkText = catalog(area);
