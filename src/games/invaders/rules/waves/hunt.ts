import { shuffled } from '../../../../core/random';
import { mayFollow } from '../../../../learning/scope';
import type { WaveRules } from '../state';
import { COLUMNS } from '../tuning';
import { equals } from './kin';
import { poseReversed } from './reverse';
import { clearField, sink } from './squadron';

const MOST_OTHERS = 2;
const TALLY_SECONDS = 1.1;

/** Up to three aliens make the wanted number, and all of them must be found. */
export const huntRules: WaveRules = {
  name: 'hunt',
  length: 4,
  formUp: clearField,
  pose(game, player) {
    const problem = game.tutor.next(player);
    const allowed = equals(problem).filter((sum) => mayFollow(game.settings.scope, problem, sum));
    const others = shuffled(allowed, game.choiceRandom).slice(0, 1 + (game.solved % MOST_OTHERS));
    return poseReversed(game, problem, others, COLUMNS);
  },
  step: (game, question) => sink(game, question, 4),
  afterSolved: () => TALLY_SECONDS,
};
