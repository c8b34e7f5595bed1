import area from 'virtual:text/area/waves';
import { catalog } from './language';

export const wavesText = catalog(area);
