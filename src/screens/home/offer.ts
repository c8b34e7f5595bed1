import { canPlay } from '../../games/table';
import { isYoung } from '../../learning/curriculum';
import { GAME_NAMES, type GameName } from '../../record/games';
import type { Student } from '../../record/student';

/** The check asks every table to 12, which school reaches at about eight. */
const FIRST_YEAR_OF_CHECK = 3;

interface Offer {
  readonly games: readonly GameName[];
  /** Games open with nothing to hurry the student, and no lives. */
  readonly isCalm: boolean;
  readonly hasPractice: boolean;
  readonly hasCheck: boolean;
}

/** What home offers beside the mission. The youngest get the games, unhurried, and none of the tools. */
export function offerFor(student: Student): Offer {
  const young = isYoung(student);
  return {
    games: GAME_NAMES.filter((game) => canPlay(game, student)),
    isCalm: young,
    hasPractice: !young,
    hasCheck: student.operations.includes('mul') && (student.schoolYear ?? Infinity) >= FIRST_YEAR_OF_CHECK,
  };
}
