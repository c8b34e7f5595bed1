import area from 'virtual:text/area/voyage';
import { catalog } from './language';

export const voyageText = catalog(area);
