import area from 'virtual:text/area/arcade';
import { catalog } from './language';

export const arcadeText = catalog(area);
