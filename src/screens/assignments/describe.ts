import type { AssignableGame, Assignment } from '../../classroom/assignment';
import { assignmentsText } from '../../text/assignments';
import { formatDay } from '../../text/format';
import { language } from '../../text/language';
import { termsText } from '../../text/terms';

interface Description {
  readonly title: string;
  readonly details: readonly (string | false)[];
}

function tablesTitle(tables: readonly number[]): string | undefined {
  if (tables.length === 0) return undefined;
  const list = new Intl.ListFormat(language.value === 'en' ? 'en-GB' : language.value);
  return assignmentsText().tables({ list: list.format(tables.map(String)), count: tables.length });
}

const DESCRIPTIONS: Record<AssignableGame, (assignment: Assignment) => Description> = {
  invaders({ source, tables, difficulty, operations, calm, recall, missing }) {
    const text = assignmentsText();
    const terms = termsText();
    const titles = {
      tables: tablesTitle(tables) ?? text.allFacts,
      tricky: text.tricky,
      difficulty: terms.difficulties[difficulty],
    };
    return {
      title: titles[source],
      details: [
        ...operations.map((operation) => terms.operations[operation]),
        calm && terms.calm,
        recall && terms.recall,
        missing && text.missing,
      ],
    };
  },
  defender: ({ tables, level, pace }) => ({
    title: tablesTitle(tables) ?? `${termsText().level} ${level}`,
    details: [termsText().paces[pace]],
  }),
};

export function titleOf(assignment: Assignment): string {
  return DESCRIPTIONS[assignment.game](assignment).title;
}

export function settingsOf(assignment: Assignment): string {
  const { details } = DESCRIPTIONS[assignment.game](assignment);
  return [termsText().games[assignment.game], ...details].filter(Boolean).join(' · ');
}

export function dueText(dueDay: number, today: number): string {
  const text = assignmentsText();
  const date = formatDay(dueDay, { weekday: 'short', day: 'numeric', month: 'short' });
  return dueDay < today ? text.wasDue({ date }) : text.due({ date });
}
