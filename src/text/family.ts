import area from 'virtual:text/area/family';
import { catalog } from './language';

export const familyText = catalog(area);
