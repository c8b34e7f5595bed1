import area from 'virtual:text/area/files';
import { catalog } from './language';

export const filesText = catalog(area);
