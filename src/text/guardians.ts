import area from 'virtual:text/area/guardians';
import { catalog } from './language';

export const guardiansText = catalog(area);
