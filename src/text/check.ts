import area from 'virtual:text/area/check';
import { catalog } from './language';

export const checkText = catalog(area);
