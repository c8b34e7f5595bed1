import type { VNode } from 'preact';
import { equationText, type Sum } from '../../arithmetic/problem';
import { starDrawing } from '../../art/scenery';
import { PAINTS, shipDrawing } from '../../art/ships';
import { cyclic, itemAt } from '../../core/lists';
import { range } from '../../core/numbers';
import { cellOf } from '../../learning/facts';
import type { Family } from '../../learning/families';
import type { Student } from '../../record/student';
import { joinDetails } from '../../text/details';
import { familyName } from '../../text/families';
import { formatDay } from '../../text/format';
import { progressText } from '../../text/messages';
import { Art } from '../../ui/Art';
import { Avatar, nameOf } from '../../ui/Avatar';
import { Maths } from '../../ui/Maths';
import './certificate.css';

const MOST_EQUATIONS = 12;

/** A table's own row, or members from all over the family. */
function equationsOf({ members, table }: Family): Sum[] {
  const own = table ? members.filter((member) => cellOf(member)[0] === table) : members;
  const count = Math.min(own.length, MOST_EQUATIONS);
  return range(0, count - 1).map((place) => itemAt(own, Math.floor((place * own.length) / count)));
}

interface Props {
  student: Student;
  family: Family;
  /** The day on which it was earned. */
  day: number;
  /** Without it, the name that children see. */
  name?: string;
}

/** One page for `printSheet`. Several in a row take a page each. */
export function Certificate({ student, family, day, name = nameOf(student) }: Props): VNode {
  const text = progressText();
  return (
    <article class="certificate print-whole" data-testid="certificate" data-value={family.id}>
      <div class="certificate-art">
        <Art drawing={starDrawing()} />
        <Avatar avatar={student.avatar} />
        <Art drawing={starDrawing()} />
      </div>
      <h1>{text.certificateTitle}</h1>
      <bdi class="certificate-name">{name}</bdi>
      <p class="certificate-feat">
        {text.feat} <b>{familyName(family)}</b>
      </p>
      <ul class="plain-list">
        {equationsOf(family).map((member) => (
          <li>
            <Maths>{equationText(member)}</Maths>
          </li>
        ))}
      </ul>
      <footer>
        <p>{joinDetails([student.className, formatDay(day, { dateStyle: 'long' })])}</p>
        <Art drawing={shipDrawing(student.ship, cyclic(PAINTS, student.paint))} />
        <p>{text.signed}</p>
      </footer>
    </article>
  );
}
