import type { Handler } from '../handler';
import type { School } from '../school';
import { healthHandlers } from './health';

export const HANDLERS: readonly ((school: School) => Handler[])[] = [healthHandlers];
