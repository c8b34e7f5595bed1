import { storyboardFor } from '../../learning/meeting/storyboard';
import type { Student } from '../../record/student';
import { announce, readAloud } from '../../stage/announcer';
import { tipFor } from '../../text/help';
import { meetingWords } from '../../text/meeting';
import { defenderText, invadersText, missionText, runText, wavesText } from '../../text/messages';
import { spokenEquation, spokenQuestion } from '../../text/spoken';
import type { GuardianName } from '../../voyage/cast';
import { sideFacing } from './rules/readings';
import type { Run, RunEvent, Turn } from './rules/state';
import { SHIELDS } from './rules/tuning';
import { farewellOf, newsOf, promptFor } from './words';

function questionOf({ deal, touches }: Turn): string {
  if (deal.kind === 'count') return missionText().howMany;
  if (deal.kind === 'meeting') return meetingWords(deal.problem, storyboardFor(deal.problem), touches);
  return deal.sides
    ? defenderText().sayIncoming({ number: deal.problem.answer })
    : `${spokenQuestion(deal.problem)}?`;
}

const caughtOn = (number: number, side: number): string =>
  spokenEquation({ operation: 'mul', left: side, right: number / side });

function helpFor({ deal, isRevealed }: Turn): string {
  if (deal.kind !== 'question') return missionText().countThem;
  const { problem, sides } = deal;
  if (!sides) return isRevealed ? spokenEquation(problem) : tipFor(problem);
  const working = sides.filter((side) => problem.answer % side === 0);
  return working.map((side) => caughtOn(problem.answer, side)).join('. ');
}

/** Tells a screen reader of each event, and reads aloud what a child who cannot read needs. */
export function createCommentary(
  run: Run,
  student: Student,
  guardian: GuardianName,
): (event: RunEvent) => void {
  /** Speech cuts off whatever is being said, so a stage's news and prompt are said with its first turn. */
  let news = '';
  let owesPrompt = false;

  function say(words: string): void {
    announce(words);
    readAloud(words, [{ student }]);
  }

  function ask(turn: Turn): void {
    const isPrompted = owesPrompt && turn.deal.kind === 'question';
    say([news, isPrompted ? promptFor(turn.deal.way) : '', questionOf(turn)].filter(Boolean).join(' '));
    news = '';
    owesPrompt &&= !isPrompted;
    if (turn.choices.length > 0)
      announce(
        invadersText().sayChoices({ choices: turn.choices.filter((choice) => choice !== null).join(', ') }),
      );
  }

  return (event) => {
    const { turn } = run;
    switch (event.type) {
      case 'entered':
        // A gate's name is no sentence, and would run on into the prompt.
        news = newsOf(run, guardian) + (run.place?.stage === 'guardian' && run.hasGate ? '.' : '');
        owesPrompt = true;
        return;
      case 'dealt':
        return ask(event.turn);
      case 'moved':
        return announce(
          turn?.deal.sides
            ? defenderText().sayFacing({ side: sideFacing(run) })
            : String(turn?.choices[run.aim] ?? ''),
        );
      case 'touched':
        return turn ? say(questionOf(turn)) : undefined;
      case 'hit': {
        const { deal } = event.turn;
        if (deal.kind !== 'question') return say(missionText().counted({ count: event.given }));
        const equation = deal.sides
          ? caughtOn(deal.problem.answer, event.given)
          : spokenEquation(deal.problem);
        return announce(invadersText().sayRight({ equation }));
      }
      case 'missed':
        if (event.given !== null) announce(invadersText().sayWrong({ given: event.given }));
        return say(helpFor(event.turn));
      case 'breached':
        return announce(runText().breached);
      case 'shieldLost':
      case 'shieldMended':
        return announce(`${runText().shields({ count: run.shields, most: SHIELDS })}.`);
      case 'sank':
        return announce(runText().flagshipDown);
      case 'blast':
        return announce(wavesText().nova);
      case 'power':
      case 'saved':
        return announce(`${runText().powers[run.terms.power].name}!`);
      case 'ended':
        return say(farewellOf(event.ending, guardian));
      default:
    }
  };
}
