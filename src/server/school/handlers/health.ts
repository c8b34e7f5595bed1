import { health } from '../../../school/routes/accounts';
import { handle, type Handler } from '../handler';
import type { School } from '../school';

export const healthHandlers = ({ db }: School): Handler[] => [
  handle(health, async () => {
    await db.selectFrom('school').select('id').execute();
    return { status: 'ok' as const };
  }),
];
