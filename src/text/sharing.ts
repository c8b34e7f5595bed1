import area from 'virtual:text/area/sharing';
import { catalog } from './language';

export const sharingText = catalog(area);
