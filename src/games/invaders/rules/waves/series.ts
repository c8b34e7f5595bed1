import { problemOf, type Problem, type Sum } from '../../../../arithmetic/problem';
import { itemAt } from '../../../../core/lists';
import { mayFollow } from '../../../../learning/scope';
import type { Posing, WaveRules } from '../state';
import { choicesFor, clearField, deploy, sink } from './squadron';

/** A dealt problem, and the questions that a wave makes of it. */
export interface Series {
  posings: readonly Posing[];
  /** How many of them are solved. */
  solved: number;
  /** The player whom it was dealt for. */
  player: number;
}

export const emptySeries = (): Series => ({ posings: [], solved: 0, player: 0 });

interface Terms {
  readonly name: string;
  sequelsOf(
    this: void,
    problem: Problem,
    isAllowed: (sum: Sum) => boolean,
  ): readonly { sum: Sum; isGivenAway: boolean }[];
  /** After a question in the series, and after its last. */
  readonly rests: readonly [number, number];
}

/** A wave may run this much past its length to finish a series. */
const OVERRUN = 1.5;

/** The dealt problem comes first, so that its first try has had no help. */
export function createSeriesRules(series: Series, { name, sequelsOf, rests }: Terms): WaveRules {
  const isMidway = (): boolean => series.solved < series.posings.length;
  return {
    name,
    length: 8,
    isMidway,

    formUp(game) {
      clearField(game);
      Object.assign(series, emptySeries());
    },

    pose(game, player) {
      const { takeTurns, scope } = game.settings;
      // Players who take turns have problems of their own, so a series stays with its player while they are in.
      const staysOpen = isMidway() && (!takeTurns || game.ships[series.player]?.lives !== 0);
      if (!staysOpen) {
        const problem = game.tutor.next(player);
        const sequels = sequelsOf(problem, (sum) => mayFollow(scope, problem, sum)).map(
          ({ sum, isGivenAway }) => ({
            problem: problemOf(sum, problem.difficulty),
            isExtra: true,
            isGivenAway,
          }),
        );
        Object.assign(series, { posings: [{ problem }, ...sequels], solved: 0, player });
      }
      game.lastAsked = series.player;
      const posing = itemAt(series.posings, series.solved);
      deploy(game, choicesFor(game, posing.problem));
      return posing;
    },

    step: (game, question) => sink(game, question, OVERRUN),

    afterSolved(game) {
      series.solved++;
      game.aliens = [];
      game.emit({ type: 'cue', name: isMidway() ? 'cracked' : 'finished' });
      return rests[isMidway() ? 0 : 1];
    },
  };
}
