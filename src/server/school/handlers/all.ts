import type { Handler } from '../handler';
import type { School } from '../school';
import { accountHandlers } from './accounts';
import { cardHandlers } from './cards';
import { deviceHandlers } from './devices';
import { pictureHandlers } from './pictures';
import { syncHandlers } from './sync';
import { teacherHandlers } from './teachers';
import { healthHandlers } from './health';
import { lessonHandlers } from './lessons';

export const HANDLERS: readonly ((school: School) => Handler[])[] = [
  healthHandlers,
  lessonHandlers,
  accountHandlers,
  teacherHandlers,
  deviceHandlers,
  cardHandlers,
  pictureHandlers,
  syncHandlers,
];
