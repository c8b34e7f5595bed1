import { T } from './tune';

/** One turn that a fact has had in this sitting. */
export interface Turn {
  /** How many questions came before it. */
  readonly position: number;
  readonly result: 'shown' | 'missed' | 'workedOut' | 'recalled';
}

export interface Return {
  /** The number of questions after which it is due. */
  readonly dueAt: number;
  /** The first return after a miss, which may not wait. */
  readonly isUrgent: boolean;
  /** Asking again has not been enough. */
  readonly needsShowing: boolean;
}

/** After this many failures in one sitting, a fact is left for another day. */
const MOST_FAILURES = 3;
const OTHERS_BEFORE_RETURN = 2;

/** When a fact should next come in this sitting: at growing gaps, until it has been recalled enough. */
export function returnOf(turns: readonly Turn[]): Return | undefined {
  const failures = turns.filter(({ result }) => result === 'missed' || result === 'workedOut').length;
  const taught = turns.filter(({ result }) => result !== 'recalled').pop();
  const last = turns[turns.length - 1];
  if (!taught || !last || failures >= MOST_FAILURES) return undefined;
  const recalls = turns.length - 1 - turns.lastIndexOf(taught);
  const wanted = { shown: T.rehearseShown, missed: T.rehearse, workedOut: T.slowRehearse, recalled: 0 }[
    taught.result
  ];
  if (recalls >= wanted) return undefined;
  const spaced = taught.result === 'shown' ? recalls - 1 : recalls;
  return {
    dueAt: last.position + 1 + (spaced <= 0 ? OTHERS_BEFORE_RETURN : T.gap2 * spaced),
    isUrgent: last.result === 'missed',
    needsShowing: recalls === 0 && failures > 1,
  };
}
