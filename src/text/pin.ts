import area from 'virtual:text/area/pin';
import { catalog } from './language';

export const pinText = catalog(area);
