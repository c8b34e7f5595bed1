import area from 'virtual:text/area/transfers';
import { catalog } from './language';

export const transfersText = catalog(area);
