import area from 'virtual:text/area/shell';
import { catalog } from './language';

export const shellText = catalog(area);
