import area from 'virtual:text/area/how-to';
import { catalog } from './language';

export const howToText = catalog(area);
