import area from 'virtual:text/area/tonight';
import { catalog } from './language';

export const tonightText = catalog(area);
