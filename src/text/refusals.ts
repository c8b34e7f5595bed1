import area from 'virtual:text/area/refusals';
import { catalog } from './language';

export const refusalsText = catalog(area);
