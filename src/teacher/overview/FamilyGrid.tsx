import type { VNode } from 'preact';
import { markOf } from '../../classroom/figures/family-marks';
import { needsIn } from '../../classroom/figures/needs';
import { percent } from '../../core/numbers';
import type { Family } from '../../learning/families';
import { familyName, shortFamilyName } from '../../text/families';
import { deskText, teacherText } from '../../text/messages';
import type { Standing } from '../use-standings';
import { ClassRow } from './ClassRow';
import './family-grid.css';

/** A longer label than "× 12" is turned on its side. */
const LONGEST_UPRIGHT = 4;

interface Props {
  standings: readonly Standing[];
  families: readonly Family[];
  onPick: (family: Family) => void;
}

function cells({ snapshot, concerns }: Standing, families: readonly Family[]): VNode[] {
  const words = deskText().grid.states;
  const stuck = needsIn(concerns).map(({ family }) => family);
  return families.map((family) => {
    const { standing, share } = markOf(snapshot, family.id);
    const state = stuck.includes(family) ? 'stuck' : standing;
    const figure = standing === 'working' ? percent(share, 1) : undefined;
    return (
      <td
        class={`grid-${state}`}
        data-testid="family-cell"
        data-value={family.id}
        data-standing={standing}
        aria-label={figure === undefined ? words[state] : `${words[state]}, ${figure}%`}
      >
        {figure}
      </td>
    );
  });
}

function Legend(): VNode {
  const text = deskText().grid;
  return (
    <ul class="plain-list grid-legend">
      {(['secure', 'working', 'stuck', 'new'] as const).map((state) => (
        <li>
          <span class={`grid-${state}`} aria-hidden="true">
            {{ secure: '', working: 70, stuck: 40, new: '' }[state]}
          </span>
          {text.states[state]}
        </li>
      ))}
      <li>{text.figure}</li>
    </ul>
  );
}

/** Students against families. A family's heading opens who stands where in it. */
export function FamilyGrid({ standings, families, onPick }: Props): VNode {
  const text = deskText().grid;
  const secureIn = ({ id }: Family): number =>
    standings.filter(({ snapshot }) => markOf(snapshot, id).standing === 'secure').length;
  return (
    <>
      <div class="family-grid" style={{ '--columns': families.length }}>
        <table>
          <thead>
            <tr>
              <th scope="col">{teacherText().columns.name}</th>
              {families.map((family) => (
                <th key={family.id} scope="col">
                  <button
                    class={shortFamilyName(family).length > LONGEST_UPRIGHT ? 'grid-turned' : undefined}
                    title={familyName(family)}
                    aria-haspopup="dialog"
                    data-testid="family-heading"
                    data-value={family.id}
                    onClick={() => onPick(family)}
                  >
                    <bdi>{shortFamilyName(family)}</bdi>
                  </button>
                </th>
              ))}
            </tr>
            <tr class="grid-totals">
              <th scope="row">{text.secureOf({ count: standings.length })}</th>
              {families.map((family) => (
                <td data-testid="family-total" data-value={family.id}>
                  {secureIn(family)}
                </td>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map((standing) => (
              <ClassRow key={standing.student.id} standing={standing}>
                {cells(standing, families)}
              </ClassRow>
            ))}
          </tbody>
        </table>
      </div>
      <Legend />
      {standings.some(({ snapshot }) => snapshot.hasOldReport) && (
        <p class="soft teacher-small">{text.oldReports}</p>
      )}
    </>
  );
}
