import { itemAt, sortedBy } from '../../core/lists';
import { playEffect } from '../../sound/effects';
import { announce, readAloud } from '../../stage/announcer';
import type { Seat } from '../../stage/seat';
import { gameText } from '../../text/game';
import { invadersText } from '../../text/invaders';
import { spokenEquation, spokenQuestion } from '../../text/spoken';
import { nameOf } from '../../ui/Avatar';
import type { Game, GameEvent } from './rules/state';

/** What is heard of an event: its sound, and its words for a screen reader. */
export function comment(game: Game, seats: readonly Seat[], event: GameEvent): void {
  const text = invadersText();
  switch (event.type) {
    case 'asked': {
      const choices = sortedBy(game.aliens, ({ column }) => column).flatMap(({ choice }) => choice ?? []);
      if (game.settings.takeTurns)
        announce(text.turnOf({ name: nameOf(itemAt(seats, game.lastAsked).student) }));
      announce(`${spokenQuestion(event.problem)}?`);
      if (choices.length > 0) announce(text.sayChoices({ choices: choices.join(', ') }));
      return readAloud(spokenQuestion(event.problem), seats);
    }
    case 'fired':
      return playEffect('shoot');
    case 'destroyed':
      return playEffect('pop');
    case 'answered':
      // The help that follows "I don't know yet" speaks for itself.
      if (event.attempt.given === null) return playEffect('tick');
      announce(
        event.attempt.correct
          ? text.sayRight({ equation: spokenEquation(event.problem) })
          : text.sayWrong({ given: event.attempt.given }),
      );
      return playEffect(event.attempt.correct ? 'right' : 'buzz');
    case 'dived':
      announce(text.sayDiver);
      return playEffect('dive');
    case 'landed':
      return playEffect('crash');
    case 'lifeLost': {
      const { lives } = itemAt(game.ships, event.player);
      if (lives === 1) playEffect('warning');
      return announce(lives === 1 ? text.lastLife : `${text.lives({ count: lives })}.`);
    }
    case 'waveWon':
      announce(text.waveCleared);
      return playEffect('fanfare');
    case 'levelWon':
      return announce(text.levelCleared);
    case 'ended':
      if (game.outcome === 'won') return;
      announce(gameText().gameOver);
      return playEffect('over');
  }
}
