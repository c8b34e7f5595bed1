import area from 'virtual:text/area/sign-in';
import { catalog } from './language';

export const signInText = catalog(area);
