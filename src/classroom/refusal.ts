export type Reason =
  | 'empty'
  | 'truncated'
  | 'altered'
  | 'newer'
  | 'notBackup'
  | 'notReport'
  | 'notRoster'
  | 'notCode'
  | 'isBackup'
  | 'isReport'
  | 'workbook'
  | 'pdf'
  | 'openQuote'
  | 'rosterTooLarge'
  | 'backupTooLarge'
  | 'reportsTooLarge'
  | 'codeLength'
  | 'cardLength'
  | 'cleared'
  | 'mistyped';

/** The only error that a reader throws, whatever it is given. */
export class Refusal extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}

export function orRefusal<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** For a library's reader, which has errors of its own. */
export function orAltered<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw new Refusal('altered');
  }
}
