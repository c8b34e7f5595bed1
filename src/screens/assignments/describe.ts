import type { Assignment } from '../../classroom/assignment';
import { assignmentsText } from '../../text/assignments';
import { formatDay } from '../../text/format';
import { language } from '../../text/language';
import { termsText } from '../../text/terms';

export function titleOf({ game, source, tables, level, difficulty }: Assignment): string {
  const text = assignmentsText();
  const terms = termsText();
  if (game === 'invaders' && source === 'tricky') return text.tricky;
  if (game === 'invaders' && source === 'difficulty') return terms.difficulties[difficulty];
  if (tables.length === 0) return game === 'invaders' ? text.allFacts : `${terms.level} ${level}`;
  const list = new Intl.ListFormat(language.value === 'en' ? 'en-GB' : language.value);
  return text.tables({ list: list.format(tables.map(String)), count: tables.length });
}

export function settingsOf(assignment: Assignment): string {
  const terms = termsText();
  const details =
    assignment.game === 'defender'
      ? [terms.paces[assignment.pace]]
      : [
          ...assignment.operations.map((operation) => terms.operations[operation]),
          assignment.calm && terms.calm,
          assignment.recall && terms.recall,
          assignment.missing && assignmentsText().missing,
        ];
  return [terms.games[assignment.game], ...details].filter(Boolean).join(' · ');
}

export function dueText(dueDay: number, today: number): string {
  const text = assignmentsText();
  const date = formatDay(dueDay, { weekday: 'short', day: 'numeric', month: 'short' });
  return dueDay < today ? text.wasDue({ date }) : text.due({ date });
}
