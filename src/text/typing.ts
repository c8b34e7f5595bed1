import area from 'virtual:text/area/typing';
import { catalog } from './language';

export const typingText = catalog(area);
