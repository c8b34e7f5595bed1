import area from 'virtual:text/area/privacy';
import { catalog } from './language';

export const privacyText = catalog(area);
