import type { VNode } from 'preact';
import { explain } from '../../arithmetic/explanation';
import { equationText, expressionText } from '../../arithmetic/problem';
import { tonightFor } from '../../classroom/figures/tonight';
import { today } from '../../system/clock';
import { familyName } from '../../text/families';
import { tonightText } from '../../text/messages';
import { instructionsFor } from '../../text/tonight';
import { Maths } from '../../ui/Maths';
import type { Standing } from '../use-standings';
import './tonight.css';

/** Something to try tonight, shown on the parent's page and at the end of the printed report. */
export function Tonight({
  standing: { student, snapshot },
  title,
}: {
  standing: Standing;
  title: string;
}): VNode {
  const text = tonightText();
  const plan = tonightFor(snapshot, student, today());
  const { fact, pastime, family, standing } = plan;
  const { steps } = explain(fact);
  return (
    <section class="tonight" data-testid="tonight" data-value={expressionText(fact)} data-pastime={pastime}>
      <header>
        <h3>{title}</h3>
        <small class="soft">{text.twoMinutes}</small>
      </header>
      <div class="tonight-fact">
        <b>
          <Maths>{equationText(fact)}</Maths>
        </b>
        <p class="soft">{text.reasons[standing]({ name: student.name, family: familyName(family) })}</p>
      </div>
      <div class="tonight-game">
        <h4>{text.titles[pastime]}</h4>
        <p>{instructionsFor(plan, student.name)}</p>
        {steps.length > 1 && (
          <p class="tonight-steps soft">
            {text.easySteps}
            {steps.map((step) => (
              <Maths>{equationText(step)}</Maths>
            ))}
          </p>
        )}
      </div>
    </section>
  );
}
