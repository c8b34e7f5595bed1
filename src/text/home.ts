import area from 'virtual:text/area/home';
import { catalog } from './language';

export const homeText = catalog(area);
