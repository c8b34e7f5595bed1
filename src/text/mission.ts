import area from 'virtual:text/area/mission';
import { catalog } from './language';

export const missionText = catalog(area);
