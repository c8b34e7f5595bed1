import area from 'virtual:text/area/settings';
import { catalog } from './language';

export const settingsText = catalog(area);
