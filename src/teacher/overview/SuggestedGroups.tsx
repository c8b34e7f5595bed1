import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { helpGroupsOf, type HelpGroup } from '../../classroom/figures/help-groups';
import { familiesTitle } from '../../text/families';
import { deskText } from '../../text/messages';
import { chosenId } from '../classes';
import { Action } from '../controls/buttons';
import { usePaging } from '../controls/use-paging';
import { groupWorkingOn, makeHelpGroup } from '../groups/make-help-group';
import { namesText } from '../namesakes';
import { printSessionPlan } from '../print/SessionPlan';
import type { Standing } from '../use-standings';

const SHOWN_AT_FIRST = 2;

function Suggestion({ families, members }: HelpGroup<Standing>): VNode {
  const text = deskText();
  const students = members.map(({ student }) => student);
  const made = groupWorkingOn(families, students);
  return (
    <div
      class="overview-suggestion"
      data-testid="suggested-group"
      data-value={families.map(({ id }) => id).join(' ')}
    >
      <p>
        <b>{familiesTitle(families)}</b> <span class="soft">{namesText(students)}</span>
      </p>
      <div class="row">
        {made ? (
          <Action icon="tick" label={text.help.openGroup} onPress={() => (chosenId.value = made.id)} />
        ) : (
          <Action
            icon="plus"
            label={text.help.makeGroup}
            class="primary"
            testId="make-group"
            onPress={() => makeHelpGroup(families, students)}
          />
        )}
        <Action icon="print" label={text.prints.plan} onPress={() => printSessionPlan(members, families)} />
      </div>
    </div>
  );
}

/** The students who are stuck, in groups that one press makes. */
export function SuggestedGroups({ standings }: { standings: readonly Standing[] }): VNode | null {
  const text = deskText().help;
  const [shown, more] = usePaging(
    useMemo(() => helpGroupsOf(standings), [standings]),
    SHOWN_AT_FIRST,
  );
  if (shown.length === 0) return null;
  return (
    <section class="panel stack overview-needs">
      <div class="row overview-suggestions-heading">
        <h2>{text.title}</h2>
        <p class="soft teacher-small">{text.how}</p>
        {more}
      </div>
      <div class="overview-suggestions">
        {shown.map((group) => (
          <Suggestion key={group.families[0]?.id} {...group} />
        ))}
      </div>
    </section>
  );
}
