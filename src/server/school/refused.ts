import type { Reason, Refusal } from '../../school/reasons';

/** Thrown anywhere under a handler, it becomes the reply, and rolls back any transaction that it passes. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(reason: Reason, message: string, details: Pick<Refusal, 'field' | 'retryAfter'> = {}) {
    super(message);
    this.refusal = { reason, message, ...details };
  }
}
